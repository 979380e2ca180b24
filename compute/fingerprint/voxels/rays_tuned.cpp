#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/fingerprint/voxels/ray.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/fingerprint/voxels/rays_tuned.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace warpscope::fingerprint::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> reals;
constexpr hn::ScalableTag<std::int32_t> wholes;
using Reals = hn::Vec<decltype(reals)>;
using Wholes = hn::Vec<decltype(wholes)>;

/// The rays of a few neighbouring pixels.
struct Packet {
    static constexpr int size = 32;

    HWY_ALIGN float x[size], y[size], z[size], t[size], leave[size];
    HWY_ALIGN std::int32_t value[size];
};

HWY_INLINE Wholes cellsOf(Reals positions, int count) {
    return hn::ConvertTo(
        wholes, hn::Min(hn::Max(positions, hn::Zero(reals)), hn::Set(reals, static_cast<float>(count - 1))));
}

// There is no gather of bytes, so this gathers their words. The array's slack holds the end of the last one.
HWY_INLINE Wholes voxelsAt(const std::uint8_t* voxels, Wholes index) {
    const Wholes words =
        hn::GatherIndex(wholes, reinterpret_cast<const std::int32_t*>(voxels), hn::ShiftRight<2>(index));
    return hn::And(hn::Shr(words, hn::ShiftLeft<3>(hn::And(index, hn::Set(wholes, 3)))),
                   hn::Set(wholes, 255));
}

// One step of RayCaster::march() for one vector of rays. A ray that stops gets its `leave` set to its `t`.
template <RayMode mode>
HWY_INLINE bool advance(const RayCaster& caster, Packet& packet, int first) {
    const RayJob& job = caster.job;
    const Reals t = hn::Load(reals, packet.t + first);
    const Reals leave = hn::Load(reals, packet.leave + first);
    const auto isActive = hn::Lt(t, leave);
    if (hn::AllFalse(reals, isActive))
        return false;
    const auto along = [&](const float* origins, float direction) HWY_ATTR {
        return hn::Add(hn::Load(reals, origins + first), hn::Mul(hn::Set(reals, direction), t));
    };
    const Reals z = along(packet.z, job.direction.z);
    const Wholes column =
        hn::Add(hn::Mul(cellsOf(along(packet.y, job.direction.y), job.frames), hn::Set(wholes, job.lines)),
                cellsOf(along(packet.x, job.direction.x), job.lines));
    const Reals gap = hn::Sub(hn::GatherIndex(reals, caster.tops, column), z);
    auto stops = hn::And(isActive, hn::Le(gap, hn::Zero(reals)));
    if constexpr (mode != RayMode::Skin) {
        const Wholes index = hn::Add(hn::Mul(column, hn::Set(wholes, job.depths)), cellsOf(z, job.depths));
        const Wholes voxel =
            hn::IfThenElseZero(hn::RebindMask(wholes, stops), voxelsAt(caster.voxels, index));
        const Wholes before = hn::Load(wholes, packet.value + first);
        const Wholes value =
            mode == RayMode::Maximum
                ? hn::Max(before, voxel)
                : hn::Add(before, hn::Max(hn::Sub(voxel, hn::Set(wholes, job.threshold)), hn::Zero(wholes)));
        hn::Store(value, wholes, packet.value + first);
        const int limit = mode == RayMode::Maximum ? 256 : RayJob::opaque;
        stops = hn::And(stops, hn::RebindMask(reals, hn::Gt(value, hn::Set(wholes, limit - 1))));
    }
    const Reals step = hn::Min(hn::Max(hn::Mul(gap, hn::Set(reals, RayJob::gapShare)), hn::Set(reals, 1)),
                               hn::Set(reals, RayJob::longestStep));
    hn::Store(hn::IfThenElse(hn::AndNot(stops, isActive), hn::Add(t, step), t), reals, packet.t + first);
    hn::Store(hn::IfThenElse(stops, t, leave), reals, packet.leave + first);
    return true;
}

// A packet is several vectors, so that their gathers overlap. It runs down the picture, where the voxels of
// neighbouring rays lie close in memory.
template <RayMode mode>
HWY_FLATTEN void castPacket(const RayCaster& caster, int x, int top) {
    const int count = std::min(Packet::size, caster.job.height - top);
    Ray rays[Packet::size];
    Packet packet{};
    for (int i = 0; i < count; ++i) {
        const Ray& ray = rays[i] = caster.rayAt(x, top + i);
        packet.x[i] = ray.origin.x;
        packet.y[i] = ray.origin.y;
        packet.z[i] = ray.origin.z;
        packet.t[i] = ray.enter;
        packet.leave[i] = ray.leave;
    }
    for (bool isMoving = true; isMoving;) {
        isMoving = false;
        for (int first = 0; first < count; first += static_cast<int>(hn::Lanes(reals)))
            isMoving |= advance<mode>(caster, packet, first);
    }
    for (int i = 0; i < count; ++i)
        caster.pixels[std::int64_t{top + i} * caster.job.width + x] =
            caster.shade(rays[i], {packet.t[i], packet.value[i]});
}

void castPackets(const RayCaster caster, std::int64_t first, std::int64_t last) {
    const auto cast = caster.job.mode == RayMode::Maximum ? castPacket<RayMode::Maximum>
                      : caster.job.mode == RayMode::Skin  ? castPacket<RayMode::Skin>
                                                          : castPacket<RayMode::Opacity>;
    for (std::int64_t i = first; i < last; ++i)
        cast(caster, static_cast<int>(i % caster.job.width),
             static_cast<int>(i / caster.job.width) * Packet::size);
}

} // namespace warpscope::fingerprint::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace warpscope::fingerprint {

HWY_EXPORT(castPackets);

Program tunedRays(const RayJob& job) {
    return {[job](const Step& step) {
        const RayCaster caster(job, step);
        const std::int64_t packets =
            std::int64_t{job.width} * divideRoundingUp(job.height, HWY_NAMESPACE::Packet::size);
        parallelFor(packets, 64, [&](std::int64_t first, std::int64_t last) {
            for (std::int64_t next = first; next < last; next += 64) {
                throwIfCancelled(step.stop);
                HWY_DYNAMIC_DISPATCH(castPackets)(caster, next, std::min(last, next + 64));
            }
        });
    }};
}

} // namespace warpscope::fingerprint
#endif
