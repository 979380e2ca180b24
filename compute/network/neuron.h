#pragma once

#include "compute/network/network.h"

#include <cmath>
#include <cstring>
#include <numbers>

// The arithmetic that all variants share. Training can be chaotic, so they must agree in every bit: the
// sigmoid is written out, and all sums over the hidden units use the order of a warp reduction.
namespace warpscope::network {

/// Lane l of a sum takes units l, l + 32 and so on; then the upper half is added to the lower, five times.
inline constexpr int sumLanes = 32;

/// The sigmoid's input is clamped to this. Its slope then keeps the velocities from becoming subnormal, which
/// would slow a CPU.
inline constexpr float steepestInput = 15;
inline constexpr float minusLog2E = -std::numbers::log2e_v<float>;
/// Adding this rounds a float to a whole number, which then stands in its lowest bits.
inline constexpr float rounder = 0x1.8p23F;

inline constexpr int powerTerms = 6;

/// The coefficients of the polynomial for 2^x over |x| ≤ ½, highest degree first.
WARPSCOPE_HD constexpr float powerCoefficient(int term) {
    // NOLINTBEGIN(modernize-use-std-numbers): a fitted term lies near ln 2, but is not it
    constexpr float coefficients[powerTerms] = {0.00132669704F, 0.00967545975F, 0.0555074262F,
                                                0.240221218F,   0.693146949F,   1.00000007F};
    // NOLINTEND(modernize-use-std-numbers)
    return coefficients[term];
}

/// NaN comes out as 0, or nearly.
WARPSCOPE_HD float sigmoid(float x) {
    const float above = x > -steepestInput ? x : -steepestInput;
    const float power = (above < steepestInput ? above : steepestInput) * minusLog2E;
    const float rounded = power + rounder;
    const float rest = power - (rounded - rounder);
    float exponential = powerCoefficient(0);
    for (int term = 1; term < powerTerms; ++term)
        exponential = std::fma(exponential, rest, powerCoefficient(term));
    std::uint32_t bits = 0;
    std::uint32_t whole = 0;
    memcpy(&bits, &exponential, 4);
    memcpy(&whole, &rounded, 4);
    bits += whole << 23;
    memcpy(&exponential, &bits, 4);
    return 1 / (1 + exponential);
}

WARPSCOPE_HD float slopeAt(float activation) {
    return std::fma(-activation, activation, activation);
}

WARPSCOPE_HD float targetFor(const Topology& topology, int label, int output) {
    return label == (topology.classes == 2 ? 1 : output) ? 1.0F : 0.0F;
}

/// Gradient descent with momentum. `push` is the learning rate times the negative gradient at the unit.
WARPSCOPE_HD void descend(float& weight, float& velocity, float momentum, float push, float input) {
    velocity = std::fma(push, input, momentum * velocity);
    weight += velocity;
}

WARPSCOPE_HD int classOf(const Topology& topology, const float* outputs) {
    if (topology.classes == 2)
        return outputs[0] > 0.5F;
    int best = 0;
    for (int output = 1; output < topology.classes; ++output)
        best = outputs[output] > outputs[best] ? output : best;
    return best;
}

/// A hidden unit's weighted input.
WARPSCOPE_HD float sumInto(const Topology& topology, const float* weights, const float* row, int unit) {
    float sum = weights[topology.features * topology.pitch() + unit];
    for (int feature = 0; feature < topology.features; ++feature)
        sum = std::fma(weights[feature * topology.pitch() + unit], row[feature], sum);
    return sum;
}

inline constexpr int unitsInRegisters = 2;
inline constexpr int mostFeaturesInRegisters = 16;

struct TrainingJob {
    Topology topology;
    int trainingRows = 0;
    int testRows = 0;
    int epochs = 0;
    int starts = 0;
    int networks = 0;
    float momentum = 0;

    std::int64_t updates() const { return std::int64_t{epochs} * trainingRows; }
    /// Whether one warp can hold all the weights.
    bool fitsInRegisters() const {
        return topology.classes == 2 && topology.hidden <= unitsInRegisters * sumLanes &&
               topology.features <= mostFeaturesInRegisters;
    }
};

/// A workload's arrays.
struct TrainingArrays {
    const float* features;
    const std::int32_t* labels;
    const float* starts;
    const float* rates;
    float* states;
    float* losses;
    std::int32_t* scores;

    explicit TrainingArrays(const Step& step)
        : features(step.inputs[0].data<float>()), labels(step.inputs[1].data<std::int32_t>()),
          starts(step.inputs[2].data<float>()), rates(step.inputs[3].data<float>()),
          states(step.outputs[States].data<float>()), losses(step.outputs[Losses].data<float>()),
          scores(step.outputs[Scores].data<std::int32_t>()) {}

    WARPSCOPE_HD float* stateOf(const TrainingJob& job, int network) const {
        return states + std::int64_t{2} * network * job.topology.size();
    }
    WARPSCOPE_HD const float* startOf(const TrainingJob& job, int network) const {
        return starts + std::int64_t{2} * (network % job.starts) * job.topology.size();
    }
    WARPSCOPE_HD const float* rowAt(const TrainingJob& job, int row) const {
        return features + std::int64_t{row} * job.topology.features;
    }
};

/// A CPU variant's forward and backward pass for one row.
struct RowCode {
    /// Fills `hidden`, which is a pitch long, and `outputs`.
    void (*forward)(const Topology&, const float* weights, const float* row, float* hidden, float* outputs);
    /// `deltas` are the negative gradients at the outputs. The caller updates the outputs' biases.
    void (*backward)(const Topology&, float* state, const float* row, const float* hidden,
                     const float* deltas, float rate, float momentum);
};

extern const RowCode plainRowCode;
RowCode tunedRowCode();

void trainOnCpu(const TrainingJob& job, const Step& step, int network, const RowCode& code);

Program cudaTraining(const TrainingJob& job, const Stream& stream);
// The teaching variants, for one network.
Program cudaTrainingByLaunches(const TrainingJob& job, const Stream& stream);
Program cudaTrainingByGraph(const TrainingJob& job, const Stream& stream);

std::vector<Variant> trainingVariants(const TrainingJob& job);

} // namespace warpscope::network
