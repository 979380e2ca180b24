#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/core/standard_variants.h"
#include "compute/unscramble/rows.h"

namespace warpscope::unscramble {
namespace {

void rotateRows(const RowJob& job, const Step& step, std::int64_t first, std::int64_t last) {
    for (std::int64_t y = first; y < last; ++y) {
        throwIfCancelled(step.stop);
        const std::byte* row = step.inputs[0].bytes() + y * job.rowBytes();
        std::rotate_copy(row, row + job.shiftFor(step.inputs[1].data<std::int32_t>()[y]) * job.pixelBytes,
                         row + job.rowBytes(), step.outputs[0].bytes() + y * job.rowBytes());
    }
}

Workload rotationOf(const Array& image, double progress) {
    RowJob job = describeImage(image);
    job.progress = std::clamp(progress, 0.0, 1.0);
    Workload workload{.name = "rotate rows",
                      .inputs = {image},
                      .outputs = {{"rotated image", image.layout()}},
                      .bytes = 2 * image.byteCount(),
                      .operations = static_cast<double>(job.width) * job.height,
                      .items = static_cast<double>(job.height),
                      .itemName = "rows"};
    workload.setVariants(rotationVariants(job));
    return workload;
}

} // namespace

Program plainRotation(const RowJob& job) {
    return {[job](const Step& step) { rotateRows(job, step, 0, job.height); }};
}

Program tunedRotation(const RowJob& job) {
    return {[job](const Step& step) {
        parallelFor(job.height, grainFor(job.rowBytes()),
                    [&](std::int64_t first, std::int64_t last) { rotateRows(job, step, first, last); });
    }};
}

Workload rotationWorkload(const Array& image, const Array& starts, double progress) {
    Workload workload = rotationOf(image, progress);
    if (starts.layout() != Layout{ElementType::Int32, {image.extent(0)}} ||
        std::ranges::max(starts.values<std::int32_t>()) >= image.extent(1))
        throw InputError("expected an int32 start for each row, below the image's width");
    workload.inputs.push_back(starts);
    workload.sample = [=](double share) {
        const std::int64_t rows = shareOf(image.extent(0), share);
        return rotationWorkload(image.slice(0, rows), starts.slice(0, rows), progress);
    };
    return workload;
}

Workload thenRotating(const Workload& search, const std::vector<Variant>& searches, const Array& image) {
    const Array& colours = search.inputs.front();
    if (colours.extent(0) != image.extent(0) || colours.extent(1) != image.extent(1))
        throw InputError("the colours must have the image's size");
    Workload whole = rotationOf(image, 1);
    whole.name = search.name;
    whole.operations += search.operations;
    if (colours.bytes() != image.bytes()) {
        whole.inputs.push_back(colours);
        whole.bytes += colours.byteCount();
    }
    whole.outputs.insert(whole.outputs.end(), search.outputs.begin(), search.outputs.end());
    std::vector<Variant> variants = searches;
    for (Variant& variant : variants) {
        if (!variant.prepare)
            continue;
        variant.prepare =
            [find = variant.prepare,
             rotate = whole.variantFor(variant.processor, variant.id).prepare](const Stream& stream) {
                return inTurn({{find(stream),
                                [](const Step& step) {
                                    return Wiring{{step.inputs.back()},
                                                  {step.outputs.begin() + 1, step.outputs.end()}};
                                }},
                               {rotate(stream), [](const Step& step) {
                                    return Wiring{{step.inputs[0], step.outputs[1]}, {step.outputs[0]}};
                                }}});
            };
    }
    whole.setVariants(variants);
    return whole;
}

} // namespace warpscope::unscramble
