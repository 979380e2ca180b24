#pragma once

#include "compute/core/workload.h"

// A multilayer perceptron with one hidden layer of sigmoids. It is trained on the squared error by
// back-propagation and stochastic gradient descent with momentum, one row at a time. Two classes share one
// output; more classes have one each. neuron.h has the shared arithmetic, the training_* files the variants,
// ladder_cuda.cu the teaching kernels, and inference.cpp applies a trained network.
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
    /// The number of weights. A state holds the weights and then as many velocities.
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
    /// One network is trained for each pair of learning rate and start. The start index varies fastest.
    std::vector<float> rates;
    float momentum = 0;
    int epochs = 1;
};

/// Small random weights and zero velocities, for starts [first, first + count).
Array initialStates(const Topology& topology, std::uint64_t seed, int first, int count);

enum TrainingOutput {
    /// Networks × 2 × rows × pitch.
    States,
    /// Networks × epochs: each epoch's sum of squared errors, accumulated during training.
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
