#pragma once

#include "compute/core/workload.h"

// A network of one hidden layer of sigmoids, trained a row at a time by back-propagation with momentum, on
// the squared error. Two classes share one output; more have one each.

namespace warpscope::network {

inline constexpr int mostFeatures = 4096;
inline constexpr int mostHidden = 1024;
inline constexpr int mostClasses = 32;

/// A network's weights are rows of `pitch()` floats, a column for each hidden unit: a row for each feature,
/// the hidden biases, a row for each output, and last the outputs' biases.
struct Topology {
    int features = 0;
    int hidden = 0;
    int classes = 2;

    WARPSCOPE_HD int outputs() const { return classes == 2 ? 1 : classes; }
    WARPSCOPE_HD int pitch() const { return divideRoundingUp(hidden, 32) * 32; }
    WARPSCOPE_HD int outputRow(int output) const { return features + 1 + output; }
    WARPSCOPE_HD int outputBiasRow() const { return outputRow(outputs()); }
    WARPSCOPE_HD int rows() const { return outputBiasRow() + 1; }
    /// Of the weights. A state holds them, and then as many velocities.
    WARPSCOPE_HD int size() const { return rows() * pitch(); }
};

struct Examples {
    /// Rows × features, float32: the training rows in their order, then the test rows.
    Array features;
    /// Int32, from 0.
    Array labels;
    int trainingRows = 0;
};

struct Training {
    Topology topology;
    /// Starts × 2 × rows × pitch, from initialStates() or from an earlier training.
    Array starts;
    /// There is a network for each rate and each start, the starts running fastest.
    std::vector<float> rates;
    float momentum = 0;
    int epochs = 1;
};

/// Small random weights at rest, for starts [first, first + count).
Array initialStates(const Topology& topology, std::uint64_t seed, int first, int count);

enum TrainingOutput {
    /// Networks × 2 × rows × pitch.
    States,
    /// Networks × epochs: each epoch's sum of squared errors, as the rows were met.
    Losses,
    /// Int32: how many test rows each network gets right in the end.
    Scores,
};

/// Throws InputError for a training that is too large.
Workload trainingWorkload(const Examples& examples, const Training& training);

/// Int64: the class that one state, in host memory, gives each row.
Array classify(const Topology& topology, const Array& state, const Array& features);

/// Side × side × classes: each class's output on the plane x·across + y·up, for x and y from −1 to 1, top row
/// first.
Array outputsOnPlane(const Topology& topology, const Array& state, std::span<const float> across,
                     std::span<const float> up, int side);

} // namespace warpscope::network
