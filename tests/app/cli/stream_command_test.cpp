#include "compute/fingerprint/simulation.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"

namespace warpscope::test {
namespace {

class StreamCommandTest : public Suite {
    Q_OBJECT

    /// `scan` in the script reads frames of 60 × 2048 counts, of which scan.raw has 9.
    Finished inFolder(const QString& script) const {
        return shell(
            QString(R"(scan() { "$WARPSCOPE" fingerprint --samples 2048 --lines 60 --backend %1 "$@"; }; )")
                    .arg(backend()) +
                script,
            scratch({}));
    }

private Q_SLOTS:
    void initTestCase() {
        writeScratch("scan.raw", rawBytes(fingerprint::Fingertip{.frames = 9, .lines = 60}.scan()));
    }

    void aPipeGivesTheSameBitsAsItsFile() {
        const Finished finished = inFolder(R"(set -e; mkfifo named
            for stage in bscan junction-depth; do
                scan scan.raw --flip --stage $stage --out file.npy
                cat scan.raw | scan - --flip --stage $stage --out piped.npy
                (printf header; cat scan.raw) > named &
                scan named --offset 6 --flip --stage $stage --out named.npy
                cmp file.npy piped.npy; cmp file.npy named.npy
            done)");
        QVERIFY2(finished.status == 0, qPrintable(finished.out + finished.err));
        VERIFY_CONTAINS(finished.err, "The stream ended. Whole frames: 9.");
    }

    void aProducerThatDiesInMidFrameLeavesItsWholeFrames() {
        const Finished finished = inFolder("scan scan.raw --out file.npy; sh -c 'head -c 800000 scan.raw; "
                                           "kill -9 $$' | scan - --out cut.npy");
        QCOMPARE(finished.status, 0);
        VERIFY_CONTAINS(finished.err, "in the middle of a frame, after 62,720 of 245,760 bytes");
        QCOMPARE(firstDifference(loadNpy(scratch("file.npy")).slice(0, 3), loadNpy(scratch("cut.npy"))), "");
    }

    void aProducerThatStallsIsReportedAndThenGivenUp() {
        const Finished finished =
            inFolder("mkfifo stuck; (cat scan.raw; exec sleep 200) > stuck 2>&- & "
                     "scan stuck --stall-timeout 3.5 --out stuck.npy; status=$?; kill $!; exit $status");
        QCOMPARE(finished.status, 0);
        VERIFY_CONTAINS(finished.err, "still waiting. Whole frames so far: 9.");
        VERIFY_CONTAINS(finished.err, "given up: the producer stalled");
        QCOMPARE(loadNpy(scratch("stuck.npy")).extent(0), 9);
    }

    void aStreamThatCannotBeUsedIsRefusedWithItsCause() {
        const std::tuple<const char*, int, const char*> cases[] = {
            {"\"$WARPSCOPE\" fingerprint - --samples 2048 < scan.raw", 2, "give --samples and --lines"},
            {"printf '' | scan -", 2, "Whole frames: 0"},
            {"head -c 100 scan.raw | scan -", 2, "after 100 of 245,760 bytes"},
            {"trap '' XFSZ; ulimit -f 100; scan - < scan.raw", 1, "set TMPDIR"}};
        for (const auto& [script, status, cause] : cases) {
            const Finished finished = inFolder(script);
            VERIFY_CONTAINS(finished.err, cause);
            QCOMPARE(finished.status, status);
        }
    }
};

const bool registeredStreamCommandTest =
    registerSuite<StreamCommandTest>("app/cli/stream_command", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "stream_command_test.moc"
