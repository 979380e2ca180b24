#include "app/scenes/registry.h"
#include "app/scenes/sample_data.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"
#include "tests/support/window.h"

#include <QDockWidget>
#include <QRegularExpression>

namespace warpscope::test {
namespace {

int residentMegabytes() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return QRegularExpression(R"(VmRSS:\s*(\d+))").match(text).captured(1).toInt() / 1024;
}

/// Thirty random actions, or as many as fit in WARPSCOPE_ENDURANCE_SECONDS.
class EnduranceTest : public Suite {
    Q_OBJECT

    void act(ShownWindow& window, Dice& dice) const {
        const QStringList files{scratch("a.npy"), scratch("b.gif"), ":/gallery/pinwheel.kfr"};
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
        writeScratch("b.gif", gifBytes(randomArray({ElementType::UInt8, {300, 400}}, 2)));
        ShownWindow window(processor());
        QStringList failures;
        connect(&window.session(), &Session::failed, this,
                [&](const Failure& failure) { failures << failure.message; });
        QVERIFY(window.showScene("maxpool"));
        const std::chrono::seconds length(qEnvironmentVariableIntValue("WARPSCOPE_ENDURANCE_SECONDS"));
        Dice dice(1);
        std::vector<int> memory;
        for (const Stopwatch stopwatch; memory.size() < 30 || stopwatch.elapsed() < length;) {
            act(window, dice);
            QTest::qWait(dice.between(1, 150));
            QVERIFY(!dice.oneIn(4) || window.settle());
            memory.push_back(residentMegabytes());
        }
        QVERIFY(window.settle());
        QCOMPARE(failures.join(u'\n'), "");
        std::array<int, 5> medians{};
        for (std::ptrdiff_t fifth = 0, size = std::ssize(memory) / 5; fifth < 5; ++fifth) {
            std::sort(memory.begin() + fifth * size, memory.begin() + (fifth + 1) * size);
            medians[fifth] = memory[fifth * size + size / 2];
        }
        qInfo("%zu actions; median MB by fifth: %d %d %d %d %d", memory.size(), medians[0], medians[1],
              medians[2], medians[3], medians[4]);
        // Caches and pools take about a minute to fill.
        if (length >= std::chrono::minutes(4))
            QVERIFY(medians[4] < 1.15 * medians[2]);
    }
};

const bool registeredEnduranceTest =
    registerSuite<EnduranceTest>("app/window/endurance", {.eachBackend = true, .display = true});

} // namespace
} // namespace warpscope::test

#include "endurance_test.moc"
