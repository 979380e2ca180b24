#include "compute/core/error.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"
#include "tests/support/window.h"

namespace warpscope::test {
namespace {

/// It ends the process's use of the GPU, so its name sorts after all others.
class LostGpuTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void workGoesOnAfterAStickyError() {
        if (!qEnvironmentVariableIsSet("WARPSCOPE_TEST_GPU_FAULT"))
            QSKIP("a real fault can slow the card's OpenGL for other programs too; "
                  "WARPSCOPE_TEST_GPU_FAULT=1 allows it");
        ShownWindow window(processor());
        QVERIFY(window.showScene("maxpool"));
        window.session().change({{"kernel", "3"}});
        QVERIFY(window.settle());
        const Array before = window.canvas().readBack(1);

        // A kernel that reads from nowhere.
        const Array nowhere({ElementType::UInt8, {64}},
                            {reinterpret_cast<std::byte*>(4096), [](std::byte*) {}},
                            Memory::Device); // NOLINT(performance-no-int-to-ptr)
        QVERIFY_THROWS_EXCEPTION(DeviceError, colourPicture({nowhere, PixelGrid::interleaved(8, 8)},
                                                            Stream(Stream::Priority::Background)));
        window.session().change({{"kernel", "3,3"}});
        QTRY_VERIFY_WITH_TIMEOUT(window.isComplete() && window.shown().screen.path == DisplayPath::Cpu,
                                 patienceMs);
        VERIFY_CONTAINS(window.labelText("gpuProblem"), "the GPU stopped working");
        QVERIFY(!window.message().isEmpty());
        QCOMPARE(firstDifference(before, window.canvas().readBack(1)), "");
        window.session().save(scratch("a.npy"));
        QVERIFY(window.showScene("mandelbrot"));
        QCOMPARE(loadNpy(scratch("a.npy")).shape(), (Shape{200, 160, 3}));
    }
};

const bool registeredLostGpuTest =
    registerSuite<LostGpuTest>("with_a_lost_gpu", {.gpu = true, .display = true});

} // namespace
} // namespace warpscope::test

#include "lost_gpu_test.moc"
