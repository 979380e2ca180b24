#include "compute/core/standard_variants.h"
#include "compute/workbench/problem.h"

#include <random>

namespace warpscope::workbench {
namespace {

template <typename T>
Array noise(const Shape& shape, double low, double high) {
    Array array(elementTypeOf<T>(), shape);
    std::mt19937 random(array.count());
    for (T& value : array.values<T>())
        value = static_cast<T>(low + (high - low) * std::ldexp(static_cast<double>(random()), -32));
    return array;
}

std::vector<Trial> poolTrials(const Problem& like) {
    // A larger window would make the trials slow.
    const int kernel = std::min(static_cast<int>(like.numbers[5]), 32);
    const int stride = std::min(static_cast<int>(like.numbers[6]), 32);
    const auto side = [&](int outputs) { return (outputs - 1) * stride + kernel; };
    const auto pool = [&](const Shape& shape, double low, double high, bool ceil = false) {
        return poolProblem(noise<float>(shape, low, high), kernel, stride, ceil);
    };
    return {
        {translatable("Compute", "Odd sizes"), pool({3, side(19) + stride - 1, side(37) + stride - 1}, 0, 1)},
        {translatable("Compute", "Negative values"), pool({2, side(32), side(32)}, -1e6, -1)},
        {translatable("Compute", "A single output"), pool({1, kernel, kernel}, 0, 1)},
        {translatable("Compute", "A last window that is cut short"),
         pool({2, side(20) + 1, side(35) + 1}, 0, 1, true)},
        {translatable("Compute", "A very wide plane"), pool({1, side(2), side(1100)}, 0, 1)},
        {translatable("Compute", "Overlapping windows: pool size 3, stride 2"),
         poolProblem(noise<float>({2, 65, 65}, 0, 1), 3, 2, false)}};
}

std::vector<Trial> rowsTrials(const Problem& like) {
    const auto marker = static_cast<int>(like.numbers[2]);
    // `mark` gets each row's number, and a function that puts a run of markers into that row.
    const auto rows = [&](int height, int width, const auto& mark) {
        const Array image = noise<std::uint8_t>({height, width}, 0, 255);
        for (std::uint8_t& value : image.values<std::uint8_t>())
            value += value >= marker;
        for (int y = 0; y < height; ++y) {
            mark(y, [&](int start, int length) {
                for (int x = start; x < start + length; ++x)
                    image.data<std::uint8_t>()[y * width + x % width] = marker;
            });
        }
        return rowsProblem(image, marker);
    };
    return {
        {translatable("Compute", "Odd sizes"), rows(37, 101, [](int y, auto run) { run(y * 7 % 96, 5); })},
        {translatable("Compute", "Markers that wrap round the edge"),
         rows(32, 256, [](int y, auto run) { run(252 + y % 4, 5); })},
        {translatable("Compute", "Rows without a marker"),
         rows(32, 256, [](int y, auto run) { run(y * 7, y % 2 * 5); })},
        {translatable("Compute", "Very wide rows"),
         rows(4, 5003, [](int y, auto run) { run(y * 1500 + 3, 5); })},
        {translatable("Compute", "Several runs in a row: the longest counts"),
         rows(32, 256, [](int y, auto run) {
             run(y, 2);
             run(100 + y, 5);
             run(200 + y, 3);
         })}};
}

std::vector<Trial> resamplingTrials() {
    const auto resample = [](int lines, int samples, fingerprint::Crop crop, int points, double first,
                             double last) {
        std::vector<double> table(points);
        for (int point = 0; point < points; ++point)
            table[point] = first + (last - first) * point / (points - 1);
        return resamplingProblem(noise<std::uint16_t>({lines, samples}, 0, 4096), crop, table);
    };
    return {{translatable("Compute", "Odd sizes"), resample(7, 333, {11, 312}, 517, 0.5, 298.5)},
            {translatable("Compute", "A table that reaches the last sample"),
             resample(8, 256, {0, 256}, 256, 0, 255)},
            {translatable("Compute", "A table that goes a little past both ends"),
             resample(8, 256, {16, 240}, 256, -0.5, 223.5)},
            {translatable("Compute", "A table that runs backwards"),
             resample(8, 256, {16, 240}, 256, 222.5, 0.5)},
            {translatable("Compute", "A single line"), resample(1, 2048, {299, 1799}, 4096, 0, 1498.5)}};
}

std::vector<Trial> escapeTrials() {
    return {
        {translatable("Compute", "Odd sizes"), escapeProblem({67, 35, -2.1, 0.77, 0.043, 100})},
        {translatable("Compute", "A single pixel"), escapeProblem({1, 1, 0.4, 0.3, 0.1, 100})},
        {translatable("Compute", "A limit of 3 iterations"), escapeProblem({64, 64, -2.51, 2.01, 0.061, 3})},
        {translatable("Compute", "A zoom that is too deep for floats"),
         escapeProblem({32, 32, -1e-9, 1 + 1.1e-9, 6.1e-11, 200})}};
}

} // namespace

std::vector<Trial> trialsFor(const Problem& like) {
    switch (like.signature) {
    case Signature::Pool:
        return poolTrials(like);
    case Signature::Rows:
        return rowsTrials(like);
    case Signature::Resampling:
        return resamplingTrials();
    case Signature::Escape:
        break;
    }
    return escapeTrials();
}

} // namespace warpscope::workbench
