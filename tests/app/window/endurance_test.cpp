#include "app/scenes/registry.h"
#include "app/scenes/sample_data.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"
#include "tests/support/window.h"
#include "widgets/picture_image.h"

#include <QDockWidget>
#include <QRegularExpression>

namespace warpscope::test {
namespace {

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

/// Thirty random actions, or as many as fit in WARPSCOPE_ENDURANCE_SECONDS.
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

private Q_SLOTS:
    void randomWorkNeitherFailsNorGrows() {
        writeScratch("a.npy", npyBytes(randomArray({ElementType::Float32, {4, 700, 700}}, 1)));
        // Without a palette, or the hidden message's scene would take it and rightly refuse to save.
        writeScratch("b.png", imageBytes(imageOf(randomArray({ElementType::UInt8, {300, 400, 4}}, 2))));
        ShownWindow window(processor());
        QStringList failures;
        connect(&window.session(), &Session::failed, this,
                [&](const Failure& failure) { failures << failure.message; });
        QVERIFY(window.showScene("maxpool"));
        const std::chrono::seconds length(qEnvironmentVariableIntValue("WARPSCOPE_ENDURANCE_SECONDS"));
        Dice dice(1);
        QList<int> memory;
        QList<int> deviceMemory;
        for (const Stopwatch stopwatch; memory.size() < 30 || stopwatch.elapsed() < length;) {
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
        // Caches and pools take about a minute to fill.
        if (length >= std::chrono::minutes(4)) {
            QVERIFY(host[4] < 1.15 * host[2]);
            QVERIFY(!onGpu() || device[4] < 1.15 * device[2]);
        }
    }
};

const bool registeredEnduranceTest =
    registerSuite<EnduranceTest>("app/window/endurance", {.eachBackend = true, .display = true});

} // namespace
} // namespace warpscope::test

#include "endurance_test.moc"
