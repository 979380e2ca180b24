#include "compute/maxpool/maxpool.h"

#include "compute/core/standard_variants.h"
#include "compute/maxpool/geometry.h"

namespace warpscope::maxpool {
namespace {

// `input` is what `job` reads, whatever its shape.
Workload workloadFor(const Array& input, const PoolJob& job, const Shape& outputShape) {
    Workload workload{
        .name = "max pool", .inputs = {input}, .outputs = {{"maxima", {job.type, outputShape}}}};
    if (job.indices)
        workload.outputs.push_back({"indices", {ElementType::Int64, outputShape}});
    workload.bytes = input.byteCount();
    for (const Output& output : workload.outputs)
        workload.bytes += output.layout.byteCount();
    workload.operations = static_cast<double>(job.outputCount()) * static_cast<double>(job.tapsPerWindow());
    workload.variants = standardVariants(job, plainPool, tunedPool, WARPSCOPE_IF_CUDA(cudaPool));

    addRung(workload, "thread-a-plane", job, WARPSCOPE_IF_CUDA(cudaPoolByPlane));
    addRung(workload, "racing-threads", job, WARPSCOPE_IF_CUDA(cudaPoolRacing), true);
    addRung(workload, "thread-an-output", job, WARPSCOPE_IF_CUDA(cudaPoolByOutput));
    workload.items = static_cast<double>(job.outputCount());
    workload.itemName = "outputs";
    workload.inDoubles = job.type == ElementType::Float64;

    // Fewer planes; below one plane, its top rows.
    workload.sample = [=](double share) {
        PoolJob smaller = job;
        smaller.planes = shareOf(job.planes, share);
        Axis& rows = smaller.rows;
        rows.output = shareOf(rows.output, share * static_cast<double>(job.planes));
        if (smaller.planes == 1)
            rows.input = std::min(rows.input, rows.windowStart(rows.output - 1) + rows.span());
        return workloadFor(input.flattened().slice(0, smaller.planes * smaller.inputPlaneSize()), smaller,
                           {smaller.planes, rows.output, job.columns.output});
    };
    return workload;
}

} // namespace

Workload poolWorkload(const Array& input, const Options& options) {
    const PoolJob job = resolveGeometry(input.layout(), options);
    Shape shape = input.shape();
    shape[shape.size() - 2] = job.rows.output;
    shape.back() = job.columns.output;
    return workloadFor(input, job, shape);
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
        return poolWindow(input.values<T>().data() + plane * job.inputPlaneSize(), width, rows, columns)
            .index;
    });
    return {rows, columns, static_cast<int>(winner / width), static_cast<int>(winner % width)};
}

} // namespace warpscope::maxpool
