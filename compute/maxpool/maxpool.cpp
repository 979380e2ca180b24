#include "compute/maxpool/maxpool.h"

#include "compute/core/error.h"
#include "compute/core/standard_variants.h"
#include "compute/maxpool/geometry.h"

#include <array>
#include <ranges>

namespace warpscope::maxpool {
namespace {

using Layers = std::vector<PoolJob>;

// Each layer's program, fed with the output of the one before.
template <auto makeProgram, typename... Extra>
Program stacked(const Layers& layers, const Extra&... extra) {
    if (layers.size() == 1)
        return makeProgram(layers.front(), extra...);
    const std::ptrdiff_t each = layers.front().indices ? 2 : 1;
    std::vector<ProgramPart> parts;
    for (const PoolJob& job : layers) {
        parts.push_back({makeProgram(job, extra...), [=, first = each * std::ssize(parts)](const Step& step) {
                             return Wiring{
                                 {first == 0 ? step.inputs[0] : step.outputs[first - each]},
                                 {step.outputs.begin() + first, step.outputs.begin() + first + each}};
                         }});
    }
    return inTurn(std::move(parts));
}

#define STACKED_KERNELS(program) WARPSCOPE_IF_CUDA((stacked<program, Stream>))

// Sums in another order differ in their last bits, which can tip a rounding.
Tolerance toleranceOfMeans(const Array& input) {
    const ValueRange range = finiteRange(input);
    const double largest = std::max(-range.low, range.high);
    if (input.type() == ElementType::Float32 || input.type() == ElementType::Float64)
        return {largest * (input.type() == ElementType::Float32 ? 1e-6 : 1e-12)};
    return {byteSize(input.type()) <= 2 ? 0 : 1 + largest * 1e-12};
}

// `input` is what the first layer reads, whatever its shape. `leading` goes before each output's rows and
// columns.
Workload workloadFor(const Array& input, const Layers& layers, const Shape& leading, Tolerance tolerance) {
    const PoolJob& top = layers.front();
    const auto operation = static_cast<int>(top.operation);
    Workload workload{.name = std::array{"max pool", "min pool", "average pool"}[operation],
                      .inputs = {input}};
    for (const PoolJob& job : layers) {
        Shape shape = leading;
        shape.insert(shape.end(), {job.rows.output, job.columns.output});
        workload.outputs.push_back(
            {std::array{"maxima", "minima", "means"}[operation], {job.type, shape}, tolerance});
        if (job.indices)
            workload.outputs.push_back({"indices", {ElementType::Int64, shape}});
        workload.operations +=
            static_cast<double>(job.outputCount()) * static_cast<double>(job.tapsPerWindow());
        workload.items += static_cast<double>(job.outputCount());
    }
    workload.bytes = input.byteCount();
    for (const Output& output : workload.outputs)
        workload.bytes += output.layout.byteCount();
    workload.variants =
        standardVariants(layers, stacked<plainPool>, stacked<tunedPool>, STACKED_KERNELS(cudaPool));
    if (top.operation == Operation::Max) {
        addRung(workload, "thread-a-plane", layers, STACKED_KERNELS(cudaPoolByPlane));
        addRung(workload, "racing-threads", layers, STACKED_KERNELS(cudaPoolRacing), true);
        addRung(workload, "thread-an-output", layers, STACKED_KERNELS(cudaPoolByOutput));
    }
    workload.itemName = "outputs";
    workload.inDoubles = top.type == ElementType::Float64 || top.operation == Operation::Average;
    // Fewer planes; below one plane, its top rows.
    workload.sample = [=](double share) {
        Layers smaller = layers;
        const std::int64_t planes = shareOf(top.planes, share);
        auto wanted =
            static_cast<int>(shareOf(layers.back().rows.output, share * static_cast<double>(top.planes)));
        for (PoolJob& job : std::views::reverse(smaller)) {
            job.planes = planes;
            job.rows.output = wanted;
            if (planes == 1)
                job.rows.input = std::min(job.rows.input, job.rows.windowStart(wanted - 1) + job.rows.span());
            wanted = job.rows.input;
        }
        return workloadFor(input.flattened().slice(0, planes * smaller.front().inputPlaneSize()), smaller,
                           {planes}, tolerance);
    };
    return workload;
}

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

Workload poolWorkload(const Array& input, const Options& options) {
    Layers layers{resolveGeometry(input.layout(), options)};
    while (std::ssize(layers) < options.layers) {
        const PoolJob& last = layers.back();
        try {
            layers.push_back(
                resolveGeometry({last.type, {last.planes, last.rows.output, last.columns.output}}, options));
        } catch (const InputError& error) {
            throw InputError("in layer " + std::to_string(layers.size() + 1) + ", " + error.what());
        }
    }
    return workloadFor(input, layers, {input.shape().begin(), input.shape().end() - 2},
                       options.operation == Operation::Average ? toleranceOfMeans(input) : Tolerance());
}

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
