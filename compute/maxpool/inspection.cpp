// Traces the outputs of pooling back to the input.
#include "compute/core/error.h"
#include "compute/maxpool/geometry.h"
#include "compute/maxpool/maxpool.h"

#include <algorithm>

namespace warpscope::maxpool {
namespace {

// The first and last input that any of these windows covers.
std::pair<int, int> reachOf(const Axis& axis, int firstOutput, int lastOutput) {
    std::pair reach{axis.input, 0};
    for (int output = firstOutput; output <= lastOutput; ++output) {
        const Taps taps = axis.taps(output);
        reach = {std::min(reach.first, taps.first),
                 std::max(reach.second, taps.first + (taps.count - 1) * taps.step)};
    }
    return reach;
}

// Calls `place(winner, output)` for every output, with both as positions in their whole arrays.
template <typename T, typename Place>
Array scattered(const Array& indices, const Shape& inputShape, const Place& place) {
    Array result(elementTypeOf<T>(), inputShape);
    const std::int64_t inputs = result.extent(-2) * result.extent(-1);
    const std::int64_t outputs = indices.extent(-2) * indices.extent(-1);
    const std::span<T> targets = result.values<T>();
    const std::span<const std::int64_t> winners = indices.values<std::int64_t>();
    if (result.count() / inputs != indices.count() / outputs)
        throw InputError("the indices are not those of an input of that shape");
    std::ranges::fill(targets, T{});
    for (std::int64_t first = 0, plane = 0; first < indices.count(); first += outputs, plane += inputs) {
        for (std::int64_t output = first; output < first + outputs; ++output) {
            if (winners[output] >= 0 && winners[output] < inputs)
                place(targets[plane + winners[output]], output);
        }
    }
    return result;
}

} // namespace

Field receptiveField(const Layout& input, const Options& options, const Field& outputs) {
    const PoolJob job = resolveGeometry(input, options);
    const auto [top, bottom] = reachOf(job.rows, outputs.top, outputs.bottom);
    const auto [left, right] = reachOf(job.columns, outputs.left, outputs.right);
    return {top, left, bottom, right};
}

Array unpooled(const Array& values, const Array& indices, const Shape& inputShape) {
    if (values.shape() != indices.shape())
        throw InputError("there must be an index for each value");
    return visitElementType(values.type(), [&]<typename T>(T) {
        return scattered<T>(
            indices, inputShape,
            [pooled = values.values<T>()](T& target, std::int64_t output) { target = pooled[output]; });
    });
}

Array winCounts(const Array& indices, const Shape& inputShape) {
    return scattered<std::uint8_t>(indices, inputShape,
                                   [](std::uint8_t& wins, std::int64_t) { wins += wins < 255 ? 1 : 0; });
}

Window explainOutput(const Array& input, const Options& options, std::int64_t plane, int row, int column) {
    const PoolJob job = resolveGeometry(input.layout(), options);
    if (plane < 0 || plane >= job.planes || row < 0 || row >= job.rows.output || column < 0 ||
        column >= job.columns.output)
        throw std::out_of_range("no such output element");
    const Taps rows = job.rows.taps(row);
    const Taps columns = job.columns.taps(column);
    const int width = job.columns.input;
    const std::int64_t winner = visitElementType(input.type(), [&]<typename T>(T) {
        return poolWindow(input.values<T>().data() + plane * job.inputPlaneSize(), width, rows, columns,
                          job.operation)
            .index;
    });
    return {rows, columns, static_cast<int>(winner / width), static_cast<int>(winner % width)};
}

} // namespace warpscope::maxpool
