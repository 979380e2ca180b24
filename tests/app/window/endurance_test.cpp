#include "app/scenes/common/sample_data.h"
#include "app/scenes/registry.h"
#include "compute/core/memory.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"
#include "tests/support/window.h"
#include "widgets/painting/frame_painter.h"

#include <QDockWidget>
#include <QRegularExpression>

#include <malloc.h>

#ifdef __SANITIZE_ADDRESS__
// NOLINTNEXTLINE: the sanitizer's own name, for which GCC has no header
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#endif

namespace warpscope::test {
namespace {

// Unlike the resident size, this falls as soon as memory is freed, so a short run can judge by it.
std::int64_t allocatedKilobytes() {
#ifdef __SANITIZE_ADDRESS__
    const std::size_t host = __sanitizer_get_current_allocated_bytes();
#else
    const std::size_t host = mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
    return (static_cast<std::int64_t>(host) + deviceBytesInUse()) / 1024;
}

int residentMegabytes() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return QRegularExpression(R"(VmRSS:\s*(\d+))").match(text).captured(1).toInt() / 1024;
}

// The driver's count, because CUDA's own leaves out what OpenGL holds. Other programs on the card count too.
int deviceMegabytes() {
    return shell("nvidia-smi --id=0 --query-gpu=memory.used --format=csv,noheader,nounits", {}).out.toInt();
}

QList<int> mediansByFifth(QList<int> values) {
    QList<int> medians;
    for (qsizetype fifth = 0, size = values.size() / 5; fifth < 5; ++fifth) {
        std::sort(values.begin() + fifth * size, values.begin() + (fifth + 1) * size);
        medians << values[fifth * size + size / 2];
    }
    return medians;
}

class EnduranceTest : public Suite {
    Q_OBJECT

    void act(ShownWindow& window, Dice& dice) const {
        const QStringList files{scratch("a.npy"), scratch("b.png"), ":/gallery/pinwheel.kfr"};
        auto* dock = window.findChild<QDockWidget*>("timingDock");
        const std::function<void()> actions[] = {
            [&] {
                window.session().select(
                    *allScenes()[dice.between(0, static_cast<int>(allScenes().size()) - 1)]);
            },
            [&] {
                window.resize(dice.between(1000, onGpu() ? 1900 : 1100),
                              dice.between(560, onGpu() ? 1050 : 600));
            },
            [&] { dock->setFloating(!dock->isFloating()); },
            [&] { window.session().openFiles({files[dice.between(0, onGpu() ? 2 : 1)]}); },
            [&] { window.session().save(scratch("saved.png")); },
            [&] { window.turnWheel(window.canvas().rect().center(), dice.between(-4, 4)); },
            [&] { window.choose("Histogram"); }};
        actions[dice.between(0, std::size(actions) - 1)]();
    }

    // Every scene with its sample, and nothing under way.
    [[nodiscard]] static bool comeToRest(ShownWindow& window) {
        window.resize(1000, 560);
        window.findChild<QDockWidget*>("timingDock")->setFloating(false);
        for (const Scene* scene : allScenes()) {
            window.session().show(SceneState(*scene));
            window.session().open(*scene, {});
            if (!window.settle())
                return false;
        }
        return true;
    }

private Q_SLOTS:
    void initTestCase() {
        writeScratch("a.npy", npyBytes(randomArray({ElementType::Float32, {4, 700, 700}}, 1)));
        // Without a palette, or the hidden message's scene would take it and rightly refuse to save.
        writeScratch("b.png", imageBytes(imageOf(randomArray({ElementType::UInt8, {300, 400, 4}}, 2))));
    }

    // The same actions three times. The first lap fills the caches.
    void randomWorkNeitherFailsNorGrows() {
        ShownWindow window(processor());
        QStringList failures;
        connect(&window.session(), &Session::failed, this,
                [&](const Failure& failure) { failures << failure.message; });
        QVERIFY(window.showScene("maxpool"));
        QList<std::int64_t> held;
        for (int lap = 0; lap < 3; ++lap) {
            Dice dice(1);
            for (int action = 0; action < 20; ++action) {
                act(window, dice);
                QTest::qWait(dice.between(1, 100));
                QVERIFY(!dice.oneIn(4) || window.settle());
            }
            window.session().holdTiming(true);
            QVERIFY(window.settle() && comeToRest(window));
            QTest::qWait(300);
            held << allocatedKilobytes();
            window.session().holdTiming(false);
        }
        qInfo() << "KiB allocated after each lap:" << held;
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join(u'\n')));
        // OpenGL's own buffers come and go by up to half of this. Two laps' pictures are many times as much.
        QVERIFY(held[2] - held[0] < 16 << 10);
    }

    void longUseLevelsOff() {
        const std::chrono::seconds length(qEnvironmentVariableIntValue("WARPSCOPE_ENDURANCE_SECONDS"));
        // Caches and pools take up to two minutes to fill.
        if (length < std::chrono::minutes(4))
            QSKIP("it needs WARPSCOPE_ENDURANCE_SECONDS, of 240 or more");
        ShownWindow window(processor());
        QStringList failures;
        connect(&window.session(), &Session::failed, this,
                [&](const Failure& failure) { failures << failure.message; });
        QVERIFY(window.showScene("maxpool"));
        Dice dice(1);
        QList<int> memory;
        QList<int> deviceMemory;
        for (const Stopwatch stopwatch; stopwatch.elapsed() < length;) {
            act(window, dice);
            QTest::qWait(dice.between(1, 150));
            QVERIFY(!dice.oneIn(4) || window.settle());
            memory << residentMegabytes();
            if (memory.size() % 6 == 0)
                deviceMemory << (onGpu() ? deviceMegabytes() : 0);
        }
        QVERIFY(window.settle());

        const QList<int> host = mediansByFifth(memory);
        const QList<int> device = mediansByFifth(deviceMemory);
        qInfo() << memory.size() << "actions; median MB by fifth, host:" << host << "device:" << device;
        failures.removeDuplicates();
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join(u'\n')));
        QVERIFY(host[4] < 1.15 * host[2]);
        QVERIFY(!onGpu() || device[4] < 1.15 * device[2]);
    }
};

const bool registeredEnduranceTest =
    registerSuite<EnduranceTest>("app/window/endurance", {.eachBackend = true, .display = true});

} // namespace
} // namespace warpscope::test

#include "endurance_test.moc"
