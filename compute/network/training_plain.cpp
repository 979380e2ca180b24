#include "compute/core/error.h"
#include "compute/core/native_fma.h"
#include "compute/network/neuron.h"

namespace warpscope::network {
namespace {

WARPSCOPE_NATIVE_FMA void forward(const Topology& topology, const float* weights, const float* row,
                                  float* hidden, float* outputs) {
    for (int unit = 0; unit < topology.hidden; ++unit)
        hidden[unit] = sigmoid(sumInto(topology, weights, row, unit));
    for (int output = 0; output < topology.outputs(); ++output) {
        float sums[sumLanes] = {};
        for (int unit = 0; unit < topology.hidden; ++unit)
            sums[unit % sumLanes] = std::fma(weights[topology.outputRow(output) * topology.pitch() + unit],
                                             hidden[unit], sums[unit % sumLanes]);
        for (int half = sumLanes / 2; half > 0; half /= 2) {
            for (int lane = 0; lane < half; ++lane)
                sums[lane] += sums[lane + half];
        }
        outputs[output] = sigmoid(sums[0] + weights[topology.outputBiasRow() * topology.pitch() + output]);
    }
}

WARPSCOPE_NATIVE_FMA void backward(const Topology& topology, float* state, const float* row,
                                   const float* hidden, const float* deltas, float rate, float momentum) {
    const int pitch = topology.pitch();
    float* velocities = state + topology.size();
    for (int unit = 0; unit < topology.hidden; ++unit) {
        float blame = 0;
        for (int output = 0; output < topology.outputs(); ++output) {
            const int index = topology.outputRow(output) * pitch + unit;
            blame = std::fma(state[index], deltas[output], blame);
            descend(state[index], velocities[index], momentum, rate * deltas[output], hidden[unit]);
        }
        const float push = blame * (rate * slopeAt(hidden[unit]));
        for (int feature = 0; feature <= topology.features; ++feature)
            descend(state[feature * pitch + unit], velocities[feature * pitch + unit], momentum, push,
                    feature < topology.features ? row[feature] : 1);
    }
}

// Returns `loss` with the squared errors of rows [first, last) added.
WARPSCOPE_NATIVE_FMA float learnRows(const TrainingJob& job, const TrainingArrays& arrays, int network,
                                     const RowCode& code, int first, int last, float loss) {
    const Topology& topology = job.topology;
    float* state = arrays.stateOf(job, network);
    float* biases = state + topology.outputBiasRow() * topology.pitch();
    const float rate = arrays.rates[network / job.starts];
    alignas(64) float hidden[mostHidden];
    float outputs[mostClasses];
    float deltas[mostClasses];
    for (int row = first; row < last; ++row) {
        code.forward(topology, state, arrays.rowAt(job, row), hidden, outputs);
        for (int output = 0; output < topology.outputs(); ++output) {
            const float error = targetFor(topology, arrays.labels[row], output) - outputs[output];
            loss = std::fma(error, error, loss);
            deltas[output] = error * slopeAt(outputs[output]);
            descend(biases[output], biases[topology.size() + output], job.momentum, rate * deltas[output], 1);
        }
        code.backward(topology, state, arrays.rowAt(job, row), hidden, deltas, rate, job.momentum);
    }
    return loss;
}

} // namespace

const RowCode plainRowCode{forward, backward};

void trainOnCpu(const TrainingJob& job, const Step& step, int network, const RowCode& code) {
    const TrainingArrays arrays(step);
    float* state = arrays.stateOf(job, network);
    std::copy_n(arrays.startOf(job, network), 2 * job.topology.size(), state);
    const int rowsPerCheck = std::max(1, (1 << 22) / job.topology.size());
    for (int epoch = 0; epoch < job.epochs; ++epoch) {
        float loss = 0;
        for (int row = 0; row < job.trainingRows; row += rowsPerCheck) {
            throwIfCancelled(step.stop);
            loss = learnRows(job, arrays, network, code, row, std::min(job.trainingRows, row + rowsPerCheck),
                             loss);
        }
        arrays.losses[std::int64_t{network} * job.epochs + epoch] = loss;
    }

    alignas(64) float hidden[mostHidden];
    float outputs[mostClasses];
    int score = 0;
    for (int row = job.trainingRows; row < job.trainingRows + job.testRows; ++row) {
        throwIfCancelled(step.stop);
        code.forward(job.topology, state, arrays.rowAt(job, row), hidden, outputs);
        score += classOf(job.topology, outputs) == arrays.labels[row];
    }
    arrays.scores[network] = score;
}

} // namespace warpscope::network
