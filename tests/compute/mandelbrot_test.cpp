#include "compute/core/error.h"
#include "compute/mandelbrot/hidden_message.h"
#include "compute/mandelbrot/view.h"
#include "compute/timing/run.h"
#include "tests/support/arrays.h"

#include <cmath>
#include <thread>

namespace warpscope::test {
namespace {

using namespace mandelbrot;

struct View {
    double re;
    double im;
    double zoom;
    int width;
    int height;

    Place place() const { return {{BigNumber(re), BigNumber(im)}, BigNumber(zoom)}; }
};

Workload escapeWorkload(const View& view, const EscapeOptions& options) {
    ReferenceCache references;
    return viewWorkload(view.place(), {view.width, view.height}, options, references);
}

template <typename T>
std::int64_t countByHand(T re, T im, std::int64_t limit) {
    T x = 0;
    T y = 0;
    for (std::int64_t n = 1; n <= limit; ++n) {
        const T nextX = std::fma(x, x, std::fma(-y, y, re));
        y = std::fma(2 * x, y, im);
        x = nextX;
        if (std::fma(x, x, y * y) > 4)
            return n;
    }
    return -1;
}

Array countsByHand(const View& view, const EscapeOptions& options) {
    std::vector<std::int64_t> counts;
    const double pixel = 4 / (view.zoom * view.height);
    for (int y = 0; y < view.height; ++y) {
        for (int x = 0; x < view.width; ++x) {
            const double re = view.re + (x + 0.5 - view.width / 2.0) * pixel;
            const double im = view.im + (view.height / 2.0 - y - 0.5) * pixel;
            counts.push_back(options.numbers == Numbers::Float
                                 ? countByHand<float>(re, im, options.iterations)
                                 : countByHand(re, im, options.iterations));
        }
    }
    return arrayOf({view.height, view.width}, counts);
}

class MandelbrotTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void knownOrbits() {
        // 1 goes 1, 2, 5; and −2 stays at |z| = 2, which is not beyond it.
        const std::tuple<double, double, std::int64_t> orbits[] = {
            {0, 0, -1}, {1, 0, 3}, {-2, 0, -1}, {0, 1, -1}, {3, 0, 1}, {0.5, 0, 5}, {0, 2, 2}};
        for (const auto& [re, im, count] : orbits)
            QCOMPARE(firstWrongOutcome(escapeWorkload({re, im, 1, 1, 1}, {}), processor(),
                                       {arrayOf<std::int64_t>({1, 1}, {count})}),
                     "");
    }

    void randomViewsMatchALoopByHand() {
        Dice dice(1);
        const std::pair<double, double> places[] = {
            {-0.7453, 0.1127}, {-0.5, 0}, {-1.999, 0}, {0.2501, 0}, {-0.75, 0.02}};
        for (int trial = 0; trial < 60; ++trial) {
            const auto [re, im] = places[trial % std::size(places)];
            const View view{re, im, std::pow(10, dice.real(-1, 4)), dice.between(1, 131),
                            dice.between(1, 37)};
            const bool floatsWillDo =
                automaticNumbers(view.place(), view.height, [] { return 2.0; }) == Numbers::Float;
            const EscapeOptions options{dice.oneIn(3) ? dice.between(1, 20) : dice.between(100, 900),
                                        floatsWillDo && dice.oneIn(2) ? Numbers::Float : Numbers::Double,
                                        dice.oneIn(2), dice.oneIn(2)};
            QCOMPARE(
                firstWrongOutcome(escapeWorkload(view, options), processor(), {countsByHand(view, options)}),
                "");
        }
    }

    void orbitsLongerThanOneLaunch() {
        const View view{0.25 + 1e-10, 0, 4e10, 9, 1};
        const EscapeOptions options{.iterations = 400'003};
        const Array expected = countsByHand(view, options);
        QCOMPARE(expected.at(0), -1);
        QVERIFY(expected.at(4) > 300'000);
        QCOMPARE(firstWrongOutcome(escapeWorkload(view, options), processor(), {expected}), "");
    }

    void aHighLimitChangesNothingOnceAllHaveEscaped() {
        const View view{1, 1, 40, 33, 7};
        QCOMPARE(firstWrongOutcome(escapeWorkload(view, {.iterations = mostDirectIterations}), processor(),
                                   {countsByHand(view, {.iterations = 100})}),
                 "");
    }

    void smoothCountsHaveNoSteps() {
        // Along this line the count falls step by step.
        for (const Outcome& outcome :
             everyOutcome(escapeWorkload({0.9, 0, 8000, 2001, 1}, {.smooth = true}), processor())) {
            const auto smooth = [&](int x) { return outcome.outputs[0].at(x) + outcome.outputs[1].at(x); };
            QVERIFY(outcome.outputs[0].at(0) >= outcome.outputs[0].at(2000) + 3);
            for (int x = 1; x <= 2000; ++x)
                VERIFY_NEAR(smooth(x), smooth(x - 1), 0.03);
        }
    }

    void expectedIndicesUseCorners() {
        const Region region;
        std::vector<std::uint8_t> indices;
        for (int i = 0; i < 45; ++i) {
            for (int j = 0; j < 67; ++j) {
                const std::int64_t count =
                    countByHand(0.34 + j * 0.036 / 67, 0.57 + (44 - i) * 0.027 / 45, 128);
                indices.push_back(count < 0 ? 127 : count - 1);
            }
        }
        QCOMPARE(firstWrongOutcome(expectedIndicesWorkload(region, 67, 45, 128), processor(),
                                   {arrayOf({45, 67}, indices)}),
                 "");
    }

    void messageIsReadAndArranged() {
        const Differences found = findDifferences(arrayOf<std::uint8_t>({5}, {40, 40, 40, 40, 40}),
                                                  arrayOf<std::uint8_t>({5}, {24, 40, 56, 41, 24}));
        QCOMPARE(found.bits, (std::vector<std::uint8_t>{0, 1, 0}));
        QCOMPARE(found.strays, 1);
        const std::vector<std::uint8_t> bits(1679);
        QCOMPARE(arrangeMessage(bits).shape(), (Shape{73, 23}));
        QCOMPARE(arrangeMessage(bits, 73).shape(), (Shape{23, 73}));
        VERIFY_CONTAINS(refusalOf([&] { arrangeMessage(bits, 10); }), "1679 bits");
    }

    void spacingIsMatlabsEps() {
        QVERIFY(spacing(1.0) == 0x1p-52 && spacing(-1.0) == 0x1p-52 && spacing(0.99) == 0x1p-53);
        QVERIFY(spacing(1.0F) == 0x1p-23F && spacing(1000.0F) == 0x1p-14F);
        QVERIFY(spacing(0.0) == 0x1p-1074 && spacing(1e-310) == 0x1p-1074 && spacing(0.0F) == 0x1p-149F);
        QVERIFY(spacing(std::numeric_limits<double>::max()) == 0x1p971);
        QVERIFY(std::isnan(spacing(HUGE_VAL)) && std::isnan(spacing(std::nanf(""))));
    }

    void theArithmeticFollowsTheDepthAndTheCard() {
        const auto chosen = [](const char* zoom, double ratio) {
            const Place place = Place::parse("-0.7", "0.1", zoom);
            return arithmeticFor(place, 1080,
                                 {.numbers = automaticNumbers(place, 1080, [=] { return ratio; })});
        };
        QCOMPARE(chosen("10", 2), Arithmetic::Float);
        QCOMPARE(chosen("1e4", 2), Arithmetic::Double);
        QCOMPARE(chosen("1e14", 2), Arithmetic::PerturbedDouble);
        QCOMPARE(chosen("10", 32), Arithmetic::Float);
        QCOMPARE(chosen("1e4", 32), Arithmetic::PerturbedPairs);
        QCOMPARE(chosen("1e1000", 64), Arithmetic::PerturbedPairs);
    }

    void endlessWorkCanBeCancelled() {
        const Workload workload =
            escapeWorkload({-0.1, 0.1, 100, 512, 512}, {mostDirectIterations, Numbers::Double, false, false});
        std::stop_source source;
        const std::jthread canceller([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            source.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, compute(workload, processor(), source.get_token()));
    }
};

const bool registeredMandelbrotTest =
    registerSuite<MandelbrotTest>("compute/mandelbrot", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "mandelbrot_test.moc"
