#include "compute/network/neuron.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/network/training_tuned.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace warpscope::network::HWY_NAMESPACE {

#if HWY_NATIVE_FMA && !HWY_HAVE_SCALABLE

namespace hn = hwy::HWY_NAMESPACE;

// Vectors run along the hidden units, a sum's 32 lanes at a time.
using Tag = hn::ScalableTag<float>;
using Vec = hn::Vec<Tag>;
constexpr Tag tag;
constexpr int lanes = hn::MaxLanes(tag);
constexpr int vectors = sumLanes / lanes;

HWY_INLINE Vec sigmoids(Vec x) {
    const hn::RebindToUnsigned<Tag> bits;
    const Vec limit = hn::Set(tag, steepestInput);
    const Vec power = hn::Min(hn::IfThenElse(hn::Gt(x, hn::Neg(limit)), x, hn::Neg(limit)), limit) *
                      hn::Set(tag, minusLog2E);
    const Vec rounded = power + hn::Set(tag, rounder);
    const Vec rest = power - (rounded - hn::Set(tag, rounder));
    Vec small = hn::Set(tag, powerCoefficient(0));
    for (int term = 1; term < powerTerms; ++term)
        small = hn::MulAdd(small, rest, hn::Set(tag, powerCoefficient(term)));
    const Vec exponential =
        hn::BitCast(tag, hn::BitCast(bits, small) + hn::ShiftLeft<23>(hn::BitCast(bits, rounded)));
    return hn::Set(tag, 1) / (hn::Set(tag, 1) + exponential);
}

HWY_INLINE auto realUnits(const Topology& topology, int first) {
    return hn::FirstN(tag, std::clamp(topology.hidden - first, 0, lanes));
}

template <typename Part>
HWY_INLINE float foldedSum(Part, hn::Vec<Part> sums) {
    if constexpr (hn::MaxLanes(Part()) == 1) {
        return hn::GetLane(sums);
    } else {
        const hn::Half<Part> half;
        return foldedSum(half, hn::LowerHalf(half, sums) + hn::UpperHalf(half, sums));
    }
}

HWY_FLATTEN void forward(const Topology& topology, const float* weights, const float* row, float* hidden,
                         float* outputs) {
    const int pitch = topology.pitch();
    for (int first = 0; first < pitch; first += sumLanes) {
        Vec sums[vectors];
        for (int v = 0; v < vectors; ++v)
            sums[v] = hn::LoadU(tag, weights + topology.features * pitch + first + v * lanes);
        for (int feature = 0; feature < topology.features; ++feature) {
            for (int v = 0; v < vectors; ++v)
                sums[v] = hn::MulAdd(hn::LoadU(tag, weights + feature * pitch + first + v * lanes),
                                     hn::Set(tag, row[feature]), sums[v]);
        }
        for (int v = 0; v < vectors; ++v)
            hn::StoreU(hn::IfThenElseZero(realUnits(topology, first + v * lanes), sigmoids(sums[v])), tag,
                       hidden + first + v * lanes);
    }
    for (int output = 0; output < topology.outputs(); ++output) {
        Vec sums[vectors];
        std::ranges::fill(sums, hn::Zero(tag));
        for (int first = 0; first < pitch; first += sumLanes) {
            for (int v = 0; v < vectors; ++v)
                sums[v] = hn::MulAdd(
                    hn::LoadU(tag, weights + topology.outputRow(output) * pitch + first + v * lanes),
                    hn::LoadU(tag, hidden + first + v * lanes), sums[v]);
        }
        for (int half = vectors / 2; half > 0; half /= 2) {
            for (int v = 0; v < half; ++v)
                sums[v] = sums[v] + sums[v + half];
        }
        outputs[output] =
            sigmoid(foldedSum(tag, sums[0]) + weights[topology.outputBiasRow() * pitch + output]);
    }
}

HWY_FLATTEN void backward(const Topology& shared, float* HWY_RESTRICT state, const float* row,
                          const float* hidden, const float* deltas, float rate, float momentum) {
    // A local copy, because the compiler must assume that vector stores change anything shared.
    const Topology topology = shared;
    const int pitch = topology.pitch();
    const int size = topology.size();
    for (int first = 0; first < topology.hidden; first += lanes) {
        const auto nudgeRow = [&](int weightRow, Vec push, Vec input) HWY_ATTR {
            float* weights = state + weightRow * pitch + first;
            const Vec before = hn::LoadU(tag, weights);
            const Vec velocity =
                hn::MulAdd(push, input, hn::Set(tag, momentum) * hn::LoadU(tag, weights + size));
            hn::StoreU(velocity, tag, weights + size);
            hn::StoreU(before + velocity, tag, weights);
            return before;
        };
        const Vec activation = hn::LoadU(tag, hidden + first);
        Vec blame = hn::Zero(tag);
        for (int output = 0; output < topology.outputs(); ++output)
            blame = hn::MulAdd(
                nudgeRow(topology.outputRow(output), hn::Set(tag, rate * deltas[output]), activation),
                hn::Set(tag, deltas[output]), blame);
        const Vec push = blame * (hn::Set(tag, rate) * hn::NegMulAdd(activation, activation, activation));
        for (int feature = 0; feature < topology.features; ++feature)
            nudgeRow(feature, push, hn::Set(tag, row[feature]));
        nudgeRow(topology.features, push, hn::Set(tag, 1));
    }
}

RowCode rowCode() {
    return {forward, backward};
}

#else

// Vectors without a fused multiply-add would round differently from every other variant.
RowCode rowCode() {
    return plainRowCode;
}

#endif

} // namespace warpscope::network::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace warpscope::network {

HWY_EXPORT(rowCode);

RowCode tunedRowCode() {
    return HWY_DYNAMIC_DISPATCH(rowCode)();
}

} // namespace warpscope::network
#endif
