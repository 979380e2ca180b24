#include "app/kernels/kernel_build.h"
#include "compute/core/gpu.h"
#include "tests/support/arrays.h"
#include "tests/support/kernels.h"

#include <QImage>

namespace warpscope::test {
namespace {

const QString plainPool = ":/kernels/table/pool_thread_an_output.cu";

class SourceTest : public Suite {
    Q_OBJECT

    Finished runText(const QString& text, const QStringList& more = {}) const {
        return command(jobFor(writeScratch("pool %1 & more.cu", text.toUtf8()), scratch({}))
                       << "--backend=cpu" << "--json" << more);
    }

    static QString changedPool(const QString& from, const QString& to) {
        return QString(contentsOf(plainPool)).replace(from, to);
    }

private Q_SLOTS:
    void launchesAreRewrittenOnTheirOwnLines() {
        const auto rewritten = [](const char* text) { return rewrittenForHost(text).remove(u' '); };
        QCOMPARE(rewritten("if (a < b) ns::k<T, A<2>><<<n >> 1, b>>>(x);"),
                 "if(a<b)WARPSCOPE_KERNEL(ns::k<T,A<2>>)(n>>1,b)(x);");
        QCOMPARE(rewritten("else k\n<< <g,\nb >> > (x);"), "elseWARPSCOPE_KERNEL(k\n)(g,\nb)(x);");
        QCOMPARE(rewritten("f(\"k<<<1,1>>>()\"); // k<<<1,1>>>() return;"),
                 "f(\"k<<<1,1>>>()\");//k<<<1,1>>>()return;");
        QCOMPARE(rewritten("__shared__ extern int a[]; __shared__ alignas(8) int b;"),
                 "int(*consta)=::warpscope::emulator::DynamicShared();__shared____align__(8)intb;");
        QCOMPARE(rewritten("extern __shared__ T t[][33];"),
                 "T(*constt)[33]=::warpscope::emulator::DynamicShared();");
    }

    void markedConstantsAreFoundAndReplaced() {
        const QString text = "#define A 16 // slider 32 8\nconst int b = 3; // slider: 1..4\nint c = 5;\n";
        const std::vector<MarkedConstant> constants = markedConstantsIn(text);
        QCOMPARE(constants.size(), 2);
        QCOMPARE(constants[0].choices, (std::vector{8, 16, 32}));
        QCOMPARE(constants[1].choices, (std::vector{1, 2, 3, 4}));
        QCOMPARE(constants[0].textWith(text, 128), QString(text).replace("A 16", "A 128"));
    }

    void aFileThatDoesNotCompileSaysWhereAndWhy_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("says");
        QTest::newRow("typo") << changedPool("-FLT_MAX", "lowest")
                              << "pool %1 & more.cu:9: error: 'lowest' was not declared";
        QTest::newRow("launch") << changedPool("kernel, stride);", "kernel);")
                                << ":20: error: too few arguments";
        QTest::newRow("signature") << changedPool("int planes", "long planes")
                                   << ":16: error: For this scene, solve must be";
        QTest::newRow("no solve") << changedPool("solve", "run")
                                  << "The file must define: extern \"C\" void solve(const float*";
        QTest::newRow("library")
            << changedPool("cfloat", "cub/cub.cuh")
            << ":1: error: This is not supported, because the CPU cannot check it: the library cub/cub.cuh";
        QTest::newRow("quoted library") << changedPool("<cfloat>", "\"curand.h\"") << "the library curand.h";
        QTest::newRow("shared value") << changedPool("float best", "__shared__ float best")
                                      << ":9: error: A shared variable cannot have";
        QTest::newRow("pasted") << changedPool("float best", "float\u00a0best")
                                << ":9: error: This line has a no-break space";
        QTest::newRow("asm") << changedPool("return;", "asm(\"exit;\");")
                             << ":7: error: This is not supported";
        QTest::newRow("intrinsic") << changedPool("fmaxf", "__hmax")
                                   << "If __hmax is part of CUDA, it is not supported";
        QTest::newRow("undefined") << changedPool("float best = -FLT_MAX", "float low(); float best = low()")
                                   << "declared but not defined";
    }
    void aFileThatDoesNotCompileSaysWhereAndWhy() {
        QFETCH(QString, text);
        QFETCH(QString, says);
        const QString out = writeScratch("kept.npy", "old");
        const Finished run = runText(text, {"--out", out});
        VERIFY_CONTAINS(run.err, says);
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QCOMPARE(contentsOf(out), "old");
    }

    void optionsThatSolveCannotExpressAreRefusedByName() {
        for (const char* line :
             {"maxpool --pads=1", "maxpool --kernel=2,3", "maxpool --stride=1,2", "maxpool --dilation=2",
              "maxpool --operation=min", "maxpool --layers=2", "maxpool --auto-pad=same-upper",
              "maxpool --variant=tuned", "unscramble --marker=none", "unscramble --progress=0.5",
              "unscramble --tolerance=9", "fingerprint --interpolation=cubic", "fingerprint --stage=bscan",
              "mandelbrot --zoom=1e30", "mandelbrot --rotation=10", "mandelbrot --numbers=float"}) {
            const QStringList words = QString(line).split(u' ');
            const Finished run = command(QStringList(words) << "--source=starter" << "--backend=cpu");
            VERIFY_CONTAINS(run.err, words[1].section(u'=', 0, 0) + " does not work with your own kernel");
            QCOMPARE(run.status, 2);
        }
        VERIFY_CONTAINS(command({"maxpool", "--colour-by=warp"}).err, "--colour-by needs --source");
    }

    void theSavedResultIsTheScenesOwn() {
        const QString input = writeScratch(
            "odd.npy", npyBytes(Dice(3).integers({ElementType::Int16, {2, 3, 11, 14}}, -99, 99)));
        const QStringList job{"maxpool", input,           "--kernel=3", "--stride=2",
                              "--ceil",  "--backend=cpu", "--out"};
        QCOMPARE(command(QStringList(job) << scratch("ours.npy")).status, 0);
        const Finished run = command(QStringList(job) << scratch("users.npy") << "--source" << plainPool);
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.err, "converted from int16 to float32");
        QCOMPARE(firstDifference(toFloat32(loadNpy(scratch("ours.npy"))), loadNpy(scratch("users.npy"))), "");
    }

    void unwrittenPixelsAreCountedAndMarked() {
        const SourceReport report(
            runText(changedPool("x >= ow", "x >= ow - 1"), {"--out", scratch("marked.png")}));
        QCOMPARE(report.faults(), "unwritten-output 20");
        QCOMPARE(report.json["wrong_values"], 6 * 64);
        VERIFY_CONTAINS(report.message("unwritten-output"), "output[63] (plane 0, row 0, column 63)");
        const QImage picture(scratch("marked.png"));
        QCOMPARE(picture.pixelColor(63, 9), QColor(0x80, 0x88, 0x99));
        QVERIFY(picture.pixelColor(62, 9) != picture.pixelColor(63, 9));
    }

    void trialsAreReportedApart() {
        const SourceReport report(command(
            {"maxpool", "--backend=cpu", "--json", "--source", ":/kernels/table/pool_starts_at_zero.cu"}));
        QCOMPARE(report.run.status, 0);
        QStringList failed;
        for (const QJsonValue trial : report.json["trials"].toArray()) {
            if (!trial["right"].toBool())
                failed << trial["name"].toString();
        }
        QCOMPARE(failed, QStringList("Negative values"));
    }

    void aHeaderBesideTheFileIsFoundAndItsFaultsCountForTheCall() {
        writeScratch("helper.cuh", "__device__ float at(const float* p, int i) {\n return p[i + 1];\n}\n");
        const SourceReport report(runText(changedPool("<cfloat>\n", "<cfloat>\n#include \"helper.cuh\"")
                                              .replace("plane[i * w + j]", "at(plane, i * w + j)")));
        VERIFY_CONTAINS(report.faults(), "out-of-bounds 12");
    }

    void aFileSavedOnWindowsOrInAnotherEncodingRuns() {
        const QByteArray text = contentsOf(plainPool).replace("\n", "\r\n");
        const auto run = [&](const QByteArray& bytes, const QStringList& more) {
            return command(jobFor(writeScratch("pool.cu", bytes), scratch({})) << "--backend=cpu" << more);
        };
        QCOMPARE(run("\xEF\xBB\xBF" + text, {}).status, 0);
        const QByteArray chinese = "// \xB3\xD8\xBB\xAF\r\n" + text;
        const Finished guessed = run(chinese, {});
        QCOMPARE(guessed.status, 0);
        VERIFY_CONTAINS(guessed.err, "read as Latin-1");
        QCOMPARE(run(chinese, {"--encoding=gbk"}).err, "");
    }

    void aMissingCompilerGetsItsInstallCommand() {
        const Finished run =
            program({"maxpool", "--source=starter", "--backend=cpu"}, {"PATH=" + scratch({})});
        VERIFY_CONTAINS(run.err, "sudo apt install g++");
        QCOMPARE(run.status, 1);
    }

    void nvccBuildsTheProgramAndItsPtx() {
        if (!builtWithCuda)
            QSKIP("this build found no nvcc");
        const auto build =
            buildForArchitecture({.text = contentsOf(plainPool)}, workbench::Signature::Pool, "75", {});
        QVERIFY2(build->problem.isEmpty() && build->diagnostics.empty(),
                 qPrintable(build->problem + build->log));
        QVERIFY(QFile::exists(build->folder.path(GpuBuild::program)));
        VERIFY_CONTAINS(build->ptx, "ld.global");
        VERIFY_CONTAINS(build->ptx, "kernel.cu:12");
    }
};

const bool registeredSourceTest = registerSuite<SourceTest>("app/kernels/source");

} // namespace
} // namespace warpscope::test

#include "source_test.moc"
