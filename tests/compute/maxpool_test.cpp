#include "compute/maxpool/geometry.h"
#include "compute/timing/run.h"
#include "tests/support/arrays.h"

#include <cmath>
#include <optional>

namespace warpscope::test {
namespace {

using namespace maxpool;

// Each window's input positions. Nothing where the geometry has no answer.
std::vector<std::vector<int>> windowsByHand(int size, const AxisOptions& axis, bool ceil) {
    const int span = (axis.kernel - 1) * axis.dilation + 1;
    const double steps = 1.0 * (size + axis.padBefore + axis.padAfter - span) / axis.stride;
    int count = static_cast<int>(ceil ? std::ceil(steps) : std::floor(steps)) + 1;
    if (ceil && (count - 1) * axis.stride >= size + axis.padBefore)
        --count;
    std::vector<std::vector<int>> windows;
    for (int window = 0; window < count; ++window) {
        std::vector<int>& positions = windows.emplace_back();
        for (int tap = 0; tap < axis.kernel; ++tap) {
            if (const int position = window * axis.stride - axis.padBefore + tap * axis.dilation;
                position >= 0 && position < size)
                positions.push_back(position);
        }
        if (positions.empty())
            return {};
    }
    return windows;
}

std::vector<Array> poolByHand(const Array& input, const Options& options) {
    const std::int64_t width = input.extent(2);
    const auto rows = windowsByHand(static_cast<int>(input.extent(1)), options.rows, options.ceil);
    const auto columns = windowsByHand(static_cast<int>(width), options.columns, options.ceil);
    if (rows.empty() || columns.empty())
        return {};
    const Array maxima(input.type(), {input.extent(0), std::ssize(rows), std::ssize(columns)});
    const int size = byteSize(input.type());
    std::vector<std::int64_t> indices;
    for (std::int64_t plane = 0; plane < input.extent(0); ++plane) {
        const Array values = input.slice(plane, 1);
        const auto valueAt = [&](std::int64_t i) {
            return visitElementType(values.type(),
                                    [&]<typename T>(T) -> long double { return values.data<T>()[i]; });
        };
        for (const std::vector<int>& ys : rows) {
            for (const std::vector<int>& xs : columns) {
                std::int64_t winner = ys[0] * width + xs[0];
                for (const int y : ys) {
                    for (const int x : xs) {
                        if (const long double value = valueAt(y * width + x);
                            std::isnan(value) ||
                            (options.operation == Operation::Min ? value < valueAt(winner)
                                                                 : value > valueAt(winner)))
                            winner = y * width + x;
                    }
                }
                std::copy_n(values.bytes() + winner * size, size, maxima.bytes() + indices.size() * size);
                indices.push_back(winner);
            }
        }
    }
    return options.indices ? std::vector{maxima, arrayOf(maxima.shape(), indices)} : std::vector{maxima};
}

// Of small whole numbers, whose sums are exact in any order.
Array averageByHand(const Array& input, const Options& options) {
    const auto rows = windowsByHand(static_cast<int>(input.extent(1)), options.rows, options.ceil);
    const auto columns = windowsByHand(static_cast<int>(input.extent(2)), options.columns, options.ceil);
    return visitElementType(input.type(), [&]<typename T>(T) {
        std::vector<T> means;
        for (std::int64_t i = 0; i < input.extent(0) * std::ssize(rows) * std::ssize(columns); ++i) {
            const Array plane = input.slice(i / std::ssize(columns) / std::ssize(rows), 1);
            const std::vector<int>& ys = rows[i / columns.size() % rows.size()];
            const std::vector<int>& xs = columns[i % columns.size()];
            double sum = 0;
            for (const int y : ys) {
                for (const int x : xs)
                    sum += plane.at(y * input.extent(2) + x);
            }
            const double mean = sum / static_cast<double>(ys.size() * xs.size());
            means.push_back(static_cast<T>(std::is_integral_v<T> ? std::nearbyint(mean) : mean));
        }
        return arrayOf({input.extent(0), std::ssize(rows), std::ssize(columns)}, means);
    });
}

AxisOptions anyAxis(Dice& dice) {
    const int kernel = dice.between(1, dice.oneIn(2) ? 24 : 8);
    return {kernel, dice.between(1, dice.oneIn(4) ? 30 : 3), dice.oneIn(3) ? dice.between(2, 4) : 1,
            dice.between(0, kernel - 1), dice.between(0, kernel - 1)};
}

// Many ties; and for floats, zeros of both signs, infinities, and NaNs that can be told apart.
Array awkwardValues(Dice& dice, const Shape& shape) {
    const Array input =
        dice.integers({static_cast<ElementType>(dice.between(0, 9)), shape}, -40, dice.oneIn(2) ? 0 : 40);
    visitElementType(input.type(), [&]<typename T>(T) {
        if constexpr (std::is_floating_point_v<T>) {
            using Limits = std::numeric_limits<T>;
            const T special[] = {-T{0}, -T{0}, -Limits::infinity(), Limits::quiet_NaN(),
                                 -Limits::quiet_NaN()};
            const int kinds = dice.oneIn(2) ? 5 : 3;
            for (T& value : input.values<T>())
                value = dice.oneIn(25) ? special[dice.between(0, kinds - 1)] : value;
        }
    });
    return input;
}

class MaxpoolTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void randomGeometryMatchesALoopByHand() {
        Dice dice(4);
        int refused = 0;
        for (int trial = 0; trial < 400; ++trial) {
            const Array input =
                awkwardValues(dice, {dice.between(1, 3), dice.between(1, 45), dice.between(1, 90)});
            const auto axis = [&] {
                return AxisOptions{dice.between(1, 7), dice.between(1, 4),
                                   dice.oneIn(3) ? dice.between(2, 3) : 1, dice.between(0, 2),
                                   dice.between(0, 2)};
            };
            const Options options{
                .rows = axis(), .columns = axis(), .ceil = dice.oneIn(2), .indices = dice.oneIn(3)};
            const std::vector<Array> expected = poolByHand(input, options);
            refused += expected.empty();
            if (expected.empty())
                VERIFY_CONTAINS(refusalOf([&] { poolWorkload(input, options); }), "window");
            else
                QCOMPARE(firstWrongOutcome(poolWorkload(input, options), processor(), expected), "");
        }
        QVERIFY(refused > 10 && refused < 200);
    }

    void everyOperationMatchesALoopByHandAtAnySize() {
        Dice dice(8);
        int compared = 0;
        for (int trial = 0; trial < 330; ++trial) {
            const auto operation = static_cast<Operation>(trial % 3);
            const bool averages = operation == Operation::Average;
            const Shape shape{dice.between(1, 2), dice.between(1, trial % 10 == 0 ? 260 : 60),
                              dice.between(1, 90)};
            const Array input =
                averages ? dice.integers({static_cast<ElementType>(dice.between(0, 9)), shape}, 0, 120)
                         : awkwardValues(dice, shape);
            const Options options{.rows = anyAxis(dice),
                                  .columns = anyAxis(dice),
                                  .ceil = dice.oneIn(2),
                                  .indices = !averages && dice.oneIn(3),
                                  .operation = operation};
            const std::vector<Array> extremes = poolByHand(input, options);
            if (extremes.empty())
                continue;
            ++compared;
            QCOMPARE(firstWrongOutcome(poolWorkload(input, options), processor(),
                                       averages ? std::vector{averageByHand(input, options)} : extremes),
                     "");
        }
        QVERIFY(compared > 200);
    }

    void windowsFarLargerThanTheInputMatchALoopByHand() {
        Dice dice(10);
        int compared = 0;
        for (int trial = 0; trial < 150; ++trial) {
            const auto axis = [&] {
                const int kernel = dice.between(1, dice.oneIn(2) ? 3000 : 40);
                const int dilation = dice.oneIn(3) ? dice.between(2, 3) : 1;
                const int padding = (kernel - 1) * dilation + (dice.oneIn(2) ? 0 : dice.between(0, kernel));
                const int before = dice.between(0, padding);
                return AxisOptions{kernel, dice.between(1, 2) + (padding - (kernel - 1) * dilation) / 20,
                                   dilation, before, padding - before};
            };
            const auto operation = static_cast<Operation>(trial % 3);
            const bool averages = operation == Operation::Average;
            const Shape shape{2, dice.between(1, 19), dice.between(1, 23)};
            const Array input =
                averages ? dice.integers({ElementType::Int16, shape}, 0, 120) : awkwardValues(dice, shape);
            const Options options{.rows = axis(),
                                  .columns = axis(),
                                  .indices = !averages && dice.oneIn(3),
                                  .operation = operation};
            const std::vector<Array> extremes = poolByHand(input, options);
            if (extremes.empty())
                continue;
            ++compared;
            QCOMPARE(firstWrongOutcome(poolWorkload(input, options), processor(),
                                       averages ? std::vector{averageByHand(input, options)} : extremes),
                     "");
        }
        QVERIFY(compared > 60);
    }

    void aWindowIsTrimmedToWhatItCanReach() {
        const AxisOptions axis{300'000, 1};
        const PoolJob job = resolveGeometry({ElementType::UInt8, {600, 480}},
                                            {.rows = axis, .columns = axis, .autoPad = AutoPad::SameUpper})
                                .trimmed();
        QCOMPARE(std::pair(job.rows.kernel, job.columns.kernel), std::pair(1199, 959));
        QVERIFY(!job.isMostlyPadding());
    }

    // Large enough to be done in several bands, on either processor.
    void bandsJoinUp() {
        const Array input = Dice(9).integers({ElementType::UInt8, {1, 4200, 4100}}, 0, 255);
        const Options options{
            .rows = {6, 5, 1, 2, 0}, .columns = {7, 9}, .indices = true, .operation = Operation::Min};
        const Workload workload = poolWorkload(input, options);
        Run plain(workload, *workload.find(VariantRole::PlainCpu));
        plain.execute();
        const std::vector<Array> outputs = compute(workload, processor());
        for (const int output : {0, 1})
            QCOMPARE(firstDifference(plain.outputs()[output], outputs[output]), "");
    }

    void vastPaddingIsNeverAValue() {
        Dice dice(11);
        const Array input = awkwardValues(dice, {2, 37, 41});
        for (const bool indices : {false, true}) {
            const Options options{.rows = {1, 1},
                                  .columns = {1 << 20, 1 << 20, 1, (1 << 20) - 1, (1 << 20) - 1},
                                  .indices = indices};
            QCOMPARE(firstWrongOutcome(poolWorkload(input, options), processor(), poolByHand(input, options)),
                     "");
        }
    }

    void infinityStaysInItsOwnWindows() {
        std::vector<float> line(40, 1);
        line[3] = HUGE_VALF;
        const Workload workload = poolWorkload(
            arrayOf({1, 40}, line), {.rows = {1, 1}, .columns = {30, 2}, .operation = Operation::Average});
        QCOMPARE(firstWrongOutcome(workload, processor(),
                                   {arrayOf<float>({1, 6}, {HUGE_VALF, HUGE_VALF, 1, 1, 1, 1})}),
                 "");
    }

    void eachLayerPoolsTheOneBefore() {
        Dice dice(10);
        const Array input = awkwardValues(dice, {2, 41, 67});
        Options options{.rows = {3, 2, 1, 1, 1}, .columns = {2, 2}, .indices = true, .layers = 3};
        std::vector<Array> expected;
        for (int layer = 0; layer < 3; ++layer) {
            for (const Array& output : poolByHand(layer == 0 ? input : *(expected.end() - 2), options))
                expected.push_back(output);
        }
        const Workload workload = poolWorkload(input, options);
        QCOMPARE(firstWrongOutcome(workload, processor(), expected), "");
        const Array top = compute(workload.sample(0.2), processor())[4];
        QCOMPARE(firstDifference(expected[4].flattened().slice(0, top.count()), top.flattened()), "");
        options.layers = 8;
        VERIFY_CONTAINS(refusalOf([&] { poolWorkload(input, options); }), "in layer 7");
    }

    void unpoolingPutsWinnersBack() {
        const Array input = arrayOf<std::int16_t>({1, 5}, {1, 9, 2, 3, -4});
        const Options options{.rows = {1, 1}, .columns = {3, 1}, .indices = true};
        const std::vector<Array> pooled = compute(poolWorkload(input, options), processor());
        QCOMPARE(firstDifference(arrayOf<std::int16_t>({1, 5}, {0, 9, 0, 3, 0}),
                                 unpooled(pooled[0], pooled[1], input.shape())),
                 "");
        QCOMPARE(firstDifference(arrayOf<std::uint8_t>({1, 5}, {0, 2, 0, 1, 0}),
                                 winCounts(pooled[1], input.shape())),
                 "");
        const Field field = receptiveField(input.layout(), options, {0, 1, 0, 2});
        QCOMPARE(std::pair(field.left, field.right), std::pair(1, 4));
    }

    void largeWindowsOfStrideOneSpanSeveralTiles() {
        Dice dice(7);
        for (int trial = 0; trial < 40; ++trial) {
            const Array input =
                awkwardValues(dice, {dice.between(1, 2), dice.between(30, 140), dice.between(30, 140)});
            const auto axis = [&] {
                const int kernel = dice.between(3, dice.oneIn(3) ? 30 : 12);
                return AxisOptions{kernel, 1, 1, dice.between(0, kernel - 1), dice.between(0, kernel - 1)};
            };
            const Options options{.rows = axis(), .columns = axis()};
            QCOMPARE(firstWrongOutcome(poolWorkload(input, options), processor(), poolByHand(input, options)),
                     "");
        }
    }

    void geometriesWithKernelsOfTheirOwn() {
        Dice dice(5);
        const AxisOptions axes[] = {{2, 2},          {2, 2, 1, 1, 1},  {3, 2, 1, 1, 1}, {3, 2},
                                    {3, 1, 1, 1, 1}, {13, 1, 1, 6, 6}, {9, 1, 1, 4, 4}};
        for (int trial = 0; trial < 210; ++trial) {
            const AxisOptions axis = axes[trial % std::size(axes)];
            const Shape shape =
                dice.oneIn(2) ? Shape{dice.between(1, 5), 2 * dice.between(2, 20), 8 * dice.between(1, 9)}
                              : Shape{2, dice.between(3, 70), dice.between(3, 150)};
            const Array input = awkwardValues(dice, shape);
            const Options options{axis, axis, dice.oneIn(3)};
            QCOMPARE(firstWrongOutcome(poolWorkload(input, options), processor(), poolByHand(input, options)),
                     "");
        }
    }

    void automaticPaddingPutsTheOddPixelWhereItSays() {
        const Array input = arrayOf<float>({1, 3}, {-1, -5, -2});
        const auto pooled = [&](AutoPad pad) {
            return poolWorkload(input, {.rows = {1, 1}, .columns = {2, 1}, .autoPad = pad});
        };
        QCOMPARE(firstWrongOutcome(pooled(AutoPad::SameUpper), processor(),
                                   {arrayOf<float>({1, 3}, {-1, -2, -2})}),
                 "");
        QCOMPARE(firstWrongOutcome(pooled(AutoPad::SameLower), processor(),
                                   {arrayOf<float>({1, 3}, {-1, -1, -2})}),
                 "");
        QCOMPARE(firstWrongOutcome(pooled(AutoPad::Valid), processor(), {arrayOf<float>({1, 2}, {-1, -2})}),
                 "");
    }

    void theRampTensor() {
        const Array input(ElementType::Float32, {500, 100, 24, 24});
        for (int i = 0; float& value : input.values<float>())
            value = static_cast<float>(i++) * 0.01F;
        for (const Outcome& outcome : everyOutcome(poolWorkload(input, {}), processor())) {
            const Array& maxima = outcome.outputs[0];
            QCOMPARE(maxima.shape(), (Shape{500, 100, 12, 12}));
            for (int i = 0; i < 3; ++i)
                VERIFY_NEAR(maxima.at(i), 0.25 + 0.02 * i, 1e-7);
            QCOMPARE(maxima.at(maxima.count() - 1), input.at(input.count() - 1));
        }
    }

    void anOutputIsExplained() {
        const Array input = arrayOf<std::int16_t>({3, 3}, {1, 2, 3, 4, 9, 9, 7, 8, 0});
        const AxisOptions axis{2, 2, 1, 1, 0};
        const Window window = explainOutput(input, {axis, axis}, 0, 1, 1);
        QCOMPARE((std::array{window.rows.first, window.rows.count, window.winnerRow, window.winnerColumn}),
                 (std::array{1, 2, 1, 1}));
    }
};

const bool registeredMaxpoolTest = registerSuite<MaxpoolTest>("compute/maxpool", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "maxpool_test.moc"
