#pragma once

#include "compute/core/workload.h"

// Draws a volume in 3-D, with one parallel ray per pixel.
namespace warpscope::fingerprint {

/// In voxels unless said otherwise: x runs along the lines, y along the frames, and z down into the sample.
struct Vector {
    float x = 0;
    float y = 0;
    float z = 0;
};

enum class RayMode {
    /// The brightest voxel along the ray.
    Maximum,
    /// The ray ends at the `tops`, which are lit.
    Skin,
    /// For a sample with no known surface: the ray ends, and is lit, once it has met enough bright voxels.
    Opacity,
};

struct VolumeView {
    /// Frames × lines × depths of bytes, fewer than 2³¹.
    Array voxels;
    /// Frames × lines of float32. Only what lies below these depths is drawn.
    Array tops;
    /// In any unit.
    Vector voxelSize{1, 1, 1};
    /// The camera looks at the middle of this box, which just fits the picture at a zoom of 1.
    Vector low;
    Vector high;
    /// Cutting planes: the share of the box that is drawn along each axis. The cuts face the camera at
    /// azimuth 30°.
    Vector kept{1, 1, 1};
    RayMode mode = RayMode::Skin;
    /// For RayMode::Opacity: voxels up to this value are clear.
    int threshold = 0;

    /// At azimuth 0 the camera faces the last B-scan. At elevation 90° it looks straight down.
    double azimuthDegrees = 0;
    double elevationDegrees = 0;
    double zoom = 1;
    int width = 0;
    int height = 0;
};

/// A pixel is a voxel's value (a cut, or a maximum), or litShades + a brightness from 0 to 255, or the
/// background.
inline constexpr int litShades = 256;
inline constexpr int backgroundShade = 512;

/// Output 0 is height × width of uint16.
Workload rayCastingWorkload(const VolumeView& view);

} // namespace warpscope::fingerprint
