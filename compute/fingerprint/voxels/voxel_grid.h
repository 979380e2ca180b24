#pragma once

#include "compute/fingerprint/voxels/reduction.h"

namespace warpscope::fingerprint {

/// How a volume's B-scans become bytes, frames × lines × depths, with the air at depth 0.
struct VoxelGrid {
    /// Every n-th frame is kept. Lines and depths are averaged.
    int frameStep = 1;
    int lineStep = 1;
    int depthStep = 1;
    /// The values of byte 0 and of byte 256.
    double dark = 0;
    double bright = 1;
    bool reversesDepth = false;

    /// The finest grid with at most this many voxels, for frames × lines × depths.
    static VoxelGrid within(std::int64_t mostVoxels, const Shape& volume) {
        VoxelGrid grid;
        int* const steps[] = {&grid.frameStep, &grid.lineStep, &grid.depthStep};
        for (Shape shape = volume; shape[0] * shape[1] * shape[2] > mostVoxels; shape = grid.shapeOf(volume))
            ++*steps[std::ranges::max_element(shape) - shape.begin()];
        return grid;
    }

    Shape shapeOf(const Shape& volume) const {
        return {divideRoundingUp<std::int64_t>(volume[0], frameStep), volume[1] / lineStep,
                volume[2] / depthStep};
    }
    bool isReduced() const { return frameStep > 1 || lineStep > 1 || depthStep > 1; }
    Reduction reduction() const {
        return {.lineStep = lineStep,
                .depthStep = depthStep,
                .toBytes = true,
                .range = {dark, bright},
                .reversesDepth = reversesDepth};
    }

    bool operator==(const VoxelGrid&) const = default;
};

} // namespace warpscope::fingerprint
