#pragma once

#include "compute/core/host_device.h"
#include "compute/fingerprint/voxels/ray_casting.h"

#include <cmath>

// One ray's arithmetic, which all variants share. They agree bit for bit.
namespace warpscope::fingerprint {

WARPSCOPE_HD Vector operator+(Vector a, Vector b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

WARPSCOPE_HD Vector operator*(Vector a, float factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

WARPSCOPE_HD float dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/// The points origin + t·direction for t in [enter, leave) lie in the box.
struct Ray {
    Vector origin;
    float enter;
    float leave;
};

/// Where a ray stopped (`leave` or more if it never did), and the largest or the summed value that it met.
struct March {
    float t;
    int value;
};

struct RayJob {
    RayMode mode;
    int width, height;
    int lines, frames, depths;
    int threshold;
    /// The origin of the first pixel's ray, and the steps to its neighbours'.
    Vector corner, right, down;
    /// One voxel long.
    Vector direction;
    Vector low, high;
    /// The inverse of the voxel's size, and a unit vector towards the light in the same space.
    Vector perUnit, light;
    /// The distance, in the unit of the voxel's size, over which a hollow is darkened.
    float hollowRadius;

    /// The sum of values above the threshold that makes a sample opaque.
    static constexpr int opaque = 160;
    /// Far above the skin a ray takes longer steps: this share of the gap, but no more than longestStep.
    static constexpr float gapShare = 0.3F;
    static constexpr float longestStep = 6;
};

class RayCaster {
public:
    RayCaster(const RayJob& rays, const Step& step)
        : job(rays), voxels(step.inputs[0].data<std::uint8_t>()), tops(step.inputs[1].data<float>()),
          pixels(step.outputs[0].data<std::uint16_t>()) {}

    WARPSCOPE_HD void cast(int x, int y) const {
        const Ray ray = rayAt(x, y);
        pixels[std::int64_t{y} * job.width + x] = shade(ray, march(ray));
    }

    WARPSCOPE_HD Ray rayAt(int x, int y) const {
        Ray ray{job.corner + job.right * static_cast<float>(x) + job.down * static_cast<float>(y), -1e6F,
                1e6F};
        clip(ray, ray.origin.x, job.direction.x, job.low.x, job.high.x);
        clip(ray, ray.origin.y, job.direction.y, job.low.y, job.high.y);
        clip(ray, ray.origin.z, job.direction.z, job.low.z, job.high.z);
        return ray;
    }

    WARPSCOPE_HD March march(const Ray& ray) const {
        March march{ray.enter, 0};
        while (march.t < ray.leave) {
            const Vector place = ray.origin + job.direction * march.t;
            const int column = cell(place.y, job.frames) * job.lines + cell(place.x, job.lines);
            const float gap = tops[column] - place.z;
            if (gap <= 0) {
                if (job.mode == RayMode::Skin)
                    break;
                const int voxel = voxels[column * job.depths + cell(place.z, job.depths)];
                if (job.mode == RayMode::Maximum)
                    march.value = voxel > march.value ? voxel : march.value;
                else
                    march.value += voxel > job.threshold ? voxel - job.threshold : 0;
                if (job.mode == RayMode::Opacity && march.value >= RayJob::opaque)
                    break;
            }
            march.t += within(gap * RayJob::gapShare, 1, RayJob::longestStep);
        }
        return march;
    }

    WARPSCOPE_HD std::uint16_t shade(const Ray& ray, const March& march) const {
        if (job.mode == RayMode::Maximum)
            return ray.enter < ray.leave ? march.value : backgroundShade;
        if (march.t >= ray.leave)
            return backgroundShade;
        const Vector place = ray.origin + job.direction * march.t;
        return job.mode == RayMode::Skin ? shadeSkin(place, march.t == ray.enter) : shadeOpaque(place);
    }

    RayJob job;
    const std::uint8_t* voxels;
    const float* tops;
    std::uint16_t* pixels;

private:
    WARPSCOPE_HD static float within(float value, float low, float high) {
        return value > low ? (value < high ? value : high) : low;
    }
    /// Every index passes through here, so no ray can read outside the volume.
    WARPSCOPE_HD static int cell(float position, int count) {
        return static_cast<int>(within(position, 0, static_cast<float>(count - 1)));
    }

    WARPSCOPE_HD static void clip(Ray& ray, float origin, float direction, float low, float high) {
        const float perStep = fabsf(direction) > 1e-9F ? 1 / direction : 1e9F;
        const float first = ((perStep > 0 ? low : high) - origin) * perStep;
        const float last = ((perStep > 0 ? high : low) - origin) * perStep;
        ray.enter = first > ray.enter ? first : ray.enter;
        ray.leave = last < ray.leave ? last : ray.leave;
    }

    template <typename ValueAt>
    WARPSCOPE_HD static float interpolated(float position, int count, const ValueAt& valueAt) {
        const float inside = within(position - 0.5F, 0, static_cast<float>(count - 1));
        const int first = static_cast<int>(inside);
        const float near = valueAt(first);
        return near +
               (inside - static_cast<float>(first)) * (valueAt(first + 1 < count ? first + 1 : first) - near);
    }

    template <typename ValueOf>
    WARPSCOPE_HD float acrossColumns(float x, float y, const ValueOf& valueOf) const {
        return interpolated(y, job.frames, [&](int frame) {
            return interpolated(x, job.lines, [&](int line) { return valueOf(frame * job.lines + line); });
        });
    }

    WARPSCOPE_HD float topAt(float x, float y) const {
        return acrossColumns(x, y, [&](int column) { return tops[column]; });
    }

    WARPSCOPE_HD float valueAt(Vector place) const {
        return acrossColumns(place.x, place.y, [&](int column) {
            return interpolated(place.z, job.depths, [&](int depth) {
                return static_cast<float>(voxels[column * job.depths + depth]);
            });
        });
    }

    // Lambert's law, with some ambient light. `outward` is a gradient per voxel.
    WARPSCOPE_HD std::uint16_t lit(Vector outward, float value, float openness = 1) const {
        const Vector normal{outward.x * job.perUnit.x, outward.y * job.perUnit.y, outward.z * job.perUnit.z};
        const float facing = within(dot(normal, job.light) / sqrtf(dot(normal, normal) + 1e-30F), 0, 1);
        return litShades +
               static_cast<int>(within((0.15F + 0.85F * facing) * openness * (205 + 0.3F * value), 0, 255));
    }

    WARPSCOPE_HD std::uint16_t shadeSkin(Vector place, bool isOnBox) const {
        // A ray that is deep under the top has come in through a cut, or from the side where the skin ends.
        const float top = tops[cell(place.y, job.frames) * job.lines + cell(place.x, job.lines)];
        if (place.z - top > (isOnBox ? 1 : RayJob::longestStep))
            return static_cast<int>(valueAt(place));
        // One Newton step moves from the last sample to the surface itself.
        const float approach = -dot(slopeAt(place), job.direction);
        if (approach > 0.05F)
            place = place + job.direction * within((topAt(place.x, place.y) - place.z) / approach, -3, 3);
        return lit(slopeAt(place), valueAt(place + Vector{0, 0, 2}), opennessAt(place));
    }

    // A cheap ambient occlusion. Without it, ridges that run towards the light would not show.
    WARPSCOPE_HD float opennessAt(Vector place) const {
        const float across = job.hollowRadius * job.perUnit.x;
        const float along = job.hollowRadius * job.perUnit.y;
        const float around = topAt(place.x - across, place.y) + topAt(place.x + across, place.y) +
                             topAt(place.x, place.y - along) + topAt(place.x, place.y + along);
        const float rise = (around / 4 - topAt(place.x, place.y)) / (job.perUnit.z * job.hollowRadius);
        return within(0.92F + 2 * rise, 0.5F, 1.1F);
    }

    WARPSCOPE_HD Vector slopeAt(Vector place) const {
        return {topAt(place.x + 0.5F, place.y) - topAt(place.x - 0.5F, place.y),
                topAt(place.x, place.y + 0.5F) - topAt(place.x, place.y - 0.5F), -1};
    }

    // The differences are wide, because speckle is noise from one voxel to the next.
    WARPSCOPE_HD std::uint16_t shadeOpaque(Vector place) const {
        const auto fall = [&](Vector step) { return valueAt(place + step * -1) - valueAt(place + step); };
        return lit({fall({3, 0, 0}), fall({0, 3, 0}), fall({0, 0, 3})}, valueAt(place));
    }
};

Program plainRays(const RayJob& job);
Program tunedRays(const RayJob& job);
Program cudaRays(const RayJob& job, const Stream& stream);

} // namespace warpscope::fingerprint
