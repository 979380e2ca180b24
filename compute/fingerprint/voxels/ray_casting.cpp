#include "compute/fingerprint/voxels/ray_casting.h"

#include "compute/core/error.h"
#include "compute/core/standard_variants.h"
#include "compute/fingerprint/voxels/ray.h"

#include <climits>
#include <numbers>

namespace warpscope::fingerprint {
namespace {

Vector product(Vector a, Vector b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}

Vector unit(Vector vector) {
    return vector * (1 / std::sqrt(dot(vector, vector)));
}

RayJob raysOf(const VolumeView& view) {
    const auto azimuth = static_cast<float>(std::fmod(view.azimuthDegrees, 360) * std::numbers::pi / 180);
    const auto elevation = static_cast<float>(view.elevationDegrees * std::numbers::pi / 180);
    const Vector toCamera{std::sin(azimuth), std::cos(azimuth), 0};
    const Vector right{std::cos(azimuth), -std::sin(azimuth), 0};
    const Vector forward = toCamera * -std::cos(elevation) + Vector{0, 0, std::sin(elevation)};
    const Vector down = toCamera * std::sin(elevation) + Vector{0, 0, std::cos(elevation)};

    const Vector perUnit{1 / view.voxelSize.x, 1 / view.voxelSize.y, 1 / view.voxelSize.z};
    const Vector extent = view.high + view.low * -1;
    const Vector size = product(extent, view.voxelSize);
    // The box's diagonal fits the width, so that orbiting never changes the scale. The box is mostly flat.
    const float pixel = std::sqrt(dot(size, size)) /
                        static_cast<float>(view.zoom * std::min(0.96 * view.width, 1.25 * view.height));
    RayJob job{
        .mode = view.mode,
        .width = view.width,
        .height = view.height,
        .lines = static_cast<int>(view.voxels.extent(1)),
        .frames = static_cast<int>(view.voxels.extent(0)),
        .depths = static_cast<int>(view.voxels.extent(2)),
        .threshold = view.threshold,
        .right = product(right, perUnit) * pixel,
        .down = product(down, perUnit) * pixel,
        .direction = unit(product(forward, perUnit)),
        .low = view.low + Vector{0, 0, extent.z * (1 - view.kept.z)},
        .high = view.low + product(extent, {view.kept.x, view.kept.y, 1}),
        .perUnit = perUnit,
        // From the camera's upper left, and never straight from above, where ridges would cast no shade.
        .light = unit(forward * -0.35F + right * -0.7F + down * -0.3F + Vector{0, 0, -0.35F}),
        .hollowRadius = size.x / 60};
    job.corner = (view.low + view.high) * 0.5F + job.right * (0.5F * static_cast<float>(1 - view.width)) +
                 job.down * (0.5F * static_cast<float>(1 - view.height));
    return job;
}

} // namespace

Workload rayCastingWorkload(const VolumeView& view) {
    if (view.voxels.count() >= INT_MAX || view.width < 1 || view.height < 1)
        throw InputError("a 3-D view needs at least one pixel, and fewer than 2³¹ voxels");
    const RayJob job = raysOf(view);
    const Vector box = job.high + job.low * -1;
    const double rays = 1.0 * view.width * view.height;
    Workload workload{.name = "ray casting",
                      .inputs = {view.voxels, view.tops},
                      .outputs = {{"3-D view", {ElementType::UInt16, {view.height, view.width}}}},
                      .operations = rays * (400 + 20 * std::sqrt(dot(box, box))),
                      .items = rays,
                      .itemName = "pixels"};
    // A ray that ends at a surface reads only the voxels near it.
    workload.bytes = view.tops.byteCount() + outputBytesOf(workload) +
                     static_cast<std::int64_t>(box.x * box.y * (view.mode == RayMode::Maximum ? box.z : 2));
    workload.sample = [view](double share) {
        VolumeView smaller = view;
        smaller.width = static_cast<int>(shareOf(view.width, std::sqrt(share)));
        smaller.height = static_cast<int>(shareOf(view.height, std::sqrt(share)));
        return rayCastingWorkload(smaller);
    };
    workload.setVariants(
        {plainCpuVariant(onCpu(job, plainRays), {"fingerprint/voxels/rays_plain.cpp", "plainRays"}),
         tunedCpuVariant(onCpu(job, tunedRays), {"fingerprint/voxels/rays_tuned.cpp", "advance"},
                         translatable("Compute",
                                      "Each vector lane follows one ray and gathers its voxels. The "
                                      "cores share the picture.")),
         tunedGpuVariant(
             onGpu(job, WARPSCOPE_IF_CUDA(cudaRays)), {"fingerprint/voxels/voxels_cuda.cu", "castRays"},
             translatable("Compute", "One thread per ray"),
             translatable("Compute", "The rays of a warp run side by side, so the cache serves most of "
                                     "their loads. A warp waits for its longest ray."))});
    return workload;
}

} // namespace warpscope::fingerprint
