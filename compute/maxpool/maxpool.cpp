#include "compute/maxpool/maxpool.h"

#include "compute/core/error.h"
#include "compute/core/standard_variants.h"
#include "compute/maxpool/geometry.h"

#include <array>
#include <ranges>

namespace warpscope::maxpool {
namespace {

using Layers = std::vector<PoolJob>;

// Sums in another order differ in their last bits, which can change how a mean is rounded.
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
    workload.bytes = input.byteCount() + outputBytesOf(workload);
    workload.setVariants(poolVariants(layers));
    workload.itemName = "outputs";
    workload.inDoubles = top.type == ElementType::Float64 || top.operation == Operation::Average;
    // A sample has fewer planes, or only the top rows of one plane.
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

} // namespace warpscope::maxpool
