#include "app/files/spectra/live_recording.h"
#include "tests/support/producer.h"
#include "tests/support/suite.h"

#include <set>

namespace warpscope::test {
namespace {

const SpectraLayout layout{.samples = 4, .lines = 2, .type = ElementType::UInt8, .offset = 3};
const QByteArray header = "abc";

// Each byte of a frame is its number.
QByteArray frames(int first, int end) {
    QByteArray bytes;
    for (int number = first; number < end; ++number)
        bytes += QByteArray(8, static_cast<char>(number));
    return bytes;
}

QString textOf(const LiveRecording::Snapshot& snapshot) {
    QStringList numbers{QString("from %1:").arg(snapshot.first)};
    for (const Array& frame : snapshot.frames)
        numbers << (frame.isNull()               ? "-"
                    : frame.at(0) == frame.at(7) ? QString::number(frame.at(0))
                                                 : "torn");
    return numbers.join(u' ');
}

LiveRecording::Status statusOf(LiveRecording& recording) {
    return recording.advance(0, 1000, 1).status;
}

class LiveRecordingTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void aFullQueueDropsItsOldestFramesAndCountsThem() {
        const Producer producer(scratch("full"));
        LiveRecording recording(scratch("full"), layout, 4 * 8);
        QVERIFY(!recording.awaitFirst(1, Milliseconds(20), {}));
        QVERIFY(producer.send(header + frames(0, 9)));
        QVERIFY(recording.awaitFirst(1, std::chrono::minutes(1), {}));
        // Until it is followed, it leaves the rest in the pipe.
        QTest::qWait(100);
        QCOMPARE(statusOf(recording).received, 1);
        QCOMPARE(textOf(recording.advance(9, 100, 1)), "from 0: 0");
        recording.follow({}, {});
        QTRY_COMPARE(statusOf(recording).received, 9);
        QCOMPARE(statusOf(recording).dropped, 4);
        QCOMPARE(textOf(recording.advance(3, 100, 1)), "from 0: 0 - - - - 5 6 7");
        QCOMPARE(statusOf(recording).waiting, 1);
    }

    void onlyTheLatestFramesAreKeptAndASnapshotStaysWhole() {
        const Producer producer(scratch("long"));
        LiveRecording recording(scratch("long"), layout);
        QVERIFY(producer.send(header));
        LiveRecording::Snapshot early;
        std::vector<const std::byte*> buffers;
        for (int number = 0; number < 101; ++number) {
            QVERIFY(producer.send(frames(number, number + 1)));
            recording.follow({}, {});
            const LiveRecording::Snapshot now = recording.advance(1, 4, 2);
            early = number == 3 ? now : early;
            buffers.push_back(now.frames.back().bytes());
        }
        QCOMPARE(textOf(recording.advance(0, 4, 2)), "from 98: 98 99 100");
        QCOMPARE(textOf(early), "from 0: 0 1 2 3");
        QVERIFY(std::set(buffers.begin(), buffers.end()).size() <= 12);
    }

    void aStallAndAnEndInMidFrameAreReported() {
        Producer producer(scratch("torn"));
        LiveRecording recording(scratch("torn"), layout);
        QVERIFY(producer.send(header + frames(0, 2).left(13)));
        recording.follow({}, {});
        const LiveRecording::Status flowing = recording.advance(9, 9, 1).status;
        QVERIFY(!flowing.hasStalled);
        recording.follow(flowing, {});
        const LiveRecording::Status stalled = statusOf(recording);
        QVERIFY(stalled.hasStalled && !stalled.isOver());
        producer.finish();
        recording.follow(stalled, {});
        const LiveRecording::Snapshot last = recording.advance(9, 9, 1);
        QVERIFY(last.status.isOver() && !last.status.hasStalled);
        VERIFY_CONTAINS(last.status.ending, "after 5 of 8 bytes");
        QCOMPARE(textOf(last), "from 0: 0");
    }

    void waitingCanBeCancelled() {
        const Producer producer(scratch("silent"));
        LiveRecording recording(scratch("silent"), layout);
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 recording.awaitFirst(1, std::chrono::hours(1), source.get_token()));
        QVERIFY_THROWS_EXCEPTION(Cancelled, recording.follow({}, source.get_token()));
    }
};

const bool registeredLiveRecordingTest = registerSuite<LiveRecordingTest>("app/files/live_recording");

} // namespace
} // namespace warpscope::test

#include "live_recording_test.moc"
