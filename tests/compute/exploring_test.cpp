#include "compute/mandelbrot/flight_path.h"
#include "compute/mandelbrot/julia.h"
#include "compute/mandelbrot/minibrot.h"
#include "compute/mandelbrot/survey.h"
#include "compute/timing/run.h"
#include "tests/support/arrays.h"

namespace warpscope::test {
namespace {

using namespace mandelbrot;

Place seahorses(const std::string& zoom) {
    return Place::parse("-0.743643887037158704752191506114774", "0.131825904205311970493132056385139", zoom);
}

double boundedShare(const Place& place, std::int64_t limit) {
    ReferenceCache references;
    const Array counts = compute(viewWorkload(place, {61, 41}, {limit}, references), Processor::Cpu).front();
    return static_cast<double>(std::ranges::count(counts.values<std::int64_t>(), -1)) / (61 * 41);
}

double log2HeightsBetween(const Place& view, const Place& other) {
    return log2Size(view.offsetOf(other.centre));
}

class ExploringTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void theAutomaticLimitLeavesLittleToEscape() {
        for (const char* zoom : {"1", "1e3", "1e7", "1e13", "1e25"}) {
            ReferenceCache references;
            const Survey survey = surveyView(seahorses(zoom), {}, references);
            QCOMPARE(survey.verdict, Survey::Verdict::Enough);
            QVERIFY2(boundedShare(seahorses(zoom), survey.limit) -
                             boundedShare(seahorses(zoom), 10 * survey.limit) <
                         0.01,
                     zoom);
        }
    }

    void aLimitThatIsTooLowIsTold() {
        ReferenceCache references;
        const auto verdict = [&](const Place& place, std::optional<std::int64_t> limit) {
            return surveyView(place, {limit}, references).verdict;
        };
        QCOMPARE(verdict(seahorses("1e7"), 100), Survey::Verdict::NothingEscapes);
        QCOMPARE(verdict(seahorses("1e7"), 1000), Survey::Verdict::TooLow);
        QCOMPARE(verdict(seahorses("1e7"), 50'000), Survey::Verdict::Enough);
        QCOMPARE(verdict(Place::parse("-0.1", "0.1", "1e30"), {}), Survey::Verdict::NothingEscapes);
        // An orbit of period 1 has no steps to skip.
        QCOMPARE(verdict(Place::parse("0", "0", "1e5000"), {}), Survey::Verdict::NothingEscapes);
    }

    void onlyTheBoundaryLures() {
        ReferenceCache references;
        QVERIFY(surveyView(Place::parse("-0.9", "0.45", "50"), {}, references).boundary.empty());
        // The antenna is the real axis, and too thin for any point of the grid to lie on it.
        VERIFY_NEAR(surveyView(Place::parse("-1.9", "-0.0001", "1e4"), {}, references).boundary.at(0).imag(),
                    0.25, 0.05);
    }

    // In turns of the palette, for a typical count of the view.
    void coloursHardlyMoveFromFrameToFrame() {
        Place place = seahorses("1e9");
        ReferenceCache references;
        CountSpread last = surveyView(place, {}, references).spread;
        for (int frame = 0; frame < 40; ++frame) {
            place.zoom = place.zoom * BigNumber(1.015);
            const CountSpread next = surveyView(place, {}, references).spread;
            const double excess =
                static_cast<double>(last.base - next.base) + last.fraction - next.fraction + 2 * last.typical;
            VERIFY_NEAR(0.3 * std::log2(1 + excess / next.typical), 0.3 * std::log2(3), 0.025);
            last = next;
        }
    }

    void newtonFindsTheKnownMinibrot() {
        // The largest one on the real axis: c³ + 2c² + c + 1 = 0.
        const Minibrot found = findMinibrot(Place::parse("-1.8", "0", "4"), 0, 100).value();
        QCOMPARE(found.period, 3);
        VERIFY_NEAR(found.place.centre.re.toDouble(), -1.7548776662466927, 1e-15);
        VERIFY_NEAR(found.place.centre.im.toDouble(), 0, 1e-15);
    }

    void aFoundMinibrotFillsItsViewAsTheSetDoes() {
        const double whole = boundedShare(Place::parse("0", "0", "0.66"), 200);
        for (const char* zoom : {"1e5", "1e12", "1e20"}) {
            ReferenceCache references;
            const Survey survey = surveyView(seahorses(zoom), {}, references);
            const Minibrot found = findMinibrot(seahorses(zoom), 0, survey.limit).value();
            QVERIFY(log2HeightsBetween(seahorses(zoom), found.place) < 1);
            VERIFY_NEAR(boundedShare(found.place, 200 * found.period), whole, 0.2 * whole);
        }
    }

    void thereIsNoMinibrotFarOutsideOrDeepInside() {
        QVERIFY(!findMinibrot(Place::parse("1.5", "1.5", "100"), 0, 10'000));
        QVERIFY(!findMinibrot(Place::parse("-0.1", "0.1", "100"), 0, 10'000));
    }

    void aFlightKeepsAnEndInSightAndNeverJumps() {
        const Place deep = Place::parse("0", "1", "1e1000");
        const Place home = Place::parse("-0.65", "0", "1.3");
        for (const auto& [from, to] : {std::pair(home, deep),
                                       {deep, home},
                                       {seahorses("1e25"), deep},
                                       {home, Place::parse("1", "0", "1.3")},
                                       {deep, deep}}) {
            const FlightPath path(from, to);
            const int steps = 10 + static_cast<int>(4 * path.octaves());
            Place last = from;
            for (int step = 0; step <= steps; ++step) {
                const Place now = path.at(1.0 * step / steps);
                QVERIFY(std::min(log2HeightsBetween(now, from), log2HeightsBetween(now, to)) <= 0);
                QVERIFY(std::abs(now.log2Height() - last.log2Height()) < 0.3 &&
                        log2HeightsBetween(now, last) < -1);
                last = now;
            }
            QVERIFY(std::abs(last.log2Height() - to.log2Height()) < 1e-6 &&
                    log2HeightsBetween(to, last) < -20);
        }
    }

    void theJuliaSetOfZeroIsTheUnitDisc() {
        constexpr int side = 101;
        const Array distances = juliaDistances(0, side);
        for (int pixel = 0; pixel < side * side; ++pixel) {
            const int row = pixel / side;
            const double radius = std::hypot(pixel % side - 50, row - 50) * 3.4 / side;
            VERIFY_NEAR(distances.at(pixel), radius < 1 ? -1 : radius * std::log(radius) * side / 3.4, 1e-3);
        }
    }
};

const bool registeredExploringTest = registerSuite<ExploringTest>("compute/exploring");

} // namespace
} // namespace warpscope::test

#include "exploring_test.moc"
