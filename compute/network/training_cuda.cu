#include "compute/core/gpu.h"
#include "compute/network/warp.cuh"

#include <utility>

// The whole training in one kernel. Nothing returns to the host between rows, and no warp waits for another.
namespace warpscope::network {
namespace {

constexpr int blockThreads = 128;
constexpr int mostUnits = mostHidden / sumLanes;

/// The row updates of one launch, counted through all epochs.
struct Slice {
    std::int64_t first;
    int count;
};

// Calls `learn(row, nextRow, loss)` for each update, and keeps the epochs' losses.
template <typename Learn>
__device__ void forEachUpdate(const TrainingJob& job, float* losses, Slice slice, const Learn& learn) {
    int row = static_cast<int>(slice.first % job.trainingRows);
    losses += slice.first / job.trainingRows;
    for (int left = slice.count; left > 0; row = 0, ++losses) {
        float loss = row > 0 ? *losses : 0;
        const int end = row + min(left, job.trainingRows - row);
        left -= end - row;
#pragma unroll 2
        for (; row < end; ++row)
            learn(row, row + 1 < job.trainingRows ? row + 1 : 0, loss);
        __syncwarp();
        if (threadIdx.x % sumLanes == 0)
            *losses = loss;
    }
}

// For two classes and up to 64 hidden units. Weights and velocities stay in registers from the first row to
// the last, and the next row is fetched while this one is learnt.
template <int features>
__global__ void __launch_bounds__(blockThreads)
    trainInRegisters(TrainingJob job, TrainingArrays arrays, Slice slice) {
    const int network = static_cast<int>(threadItem() / sumLanes);
    const int lane = threadIdx.x % sumLanes;
    if (network >= job.networks)
        return;
    constexpr int rows = features + 2;
    const int pitch = job.topology.pitch();
    const int size = job.topology.size();
    float* state = arrays.stateOf(job, network);
    const float* source = slice.first == 0 ? arrays.startOf(job, network) : state;
    const float rate = arrays.rates[network / job.starts];

    float weights[unitsInRegisters][rows];
    float velocities[unitsInRegisters][rows];
    const auto forEachWeight = [&](const auto& use) {
#pragma unroll
        for (int u = 0; u < unitsInRegisters; ++u) {
#pragma unroll
            for (int r = 0; r < rows; ++r)
                use(weights[u][r], velocities[u][r], r * pitch + u * sumLanes + lane, u * sumLanes < pitch);
        }
    };
    forEachWeight([&](float& weight, float& velocity, int index, bool exists) {
        weight = exists ? source[index] : 0;
        velocity = exists ? source[size + index] : 0;
    });
    float bias = source[rows * pitch];
    float biasVelocity = source[size + rows * pitch];

    float next[features];
    int nextLabel = 0;
    const auto fetch = [&](int row) {
#pragma unroll
        for (int f = 0; f < features; ++f)
            next[f] = __ldg(arrays.features + std::int64_t{row} * features + f);
        nextLabel = __ldg(arrays.labels + row);
    };
    fetch(static_cast<int>(slice.first % job.trainingRows));
    forEachUpdate(
        job, arrays.losses + std::int64_t{network} * job.epochs, slice, [&](int, int nextRow, float& loss) {
            float x[features];
#pragma unroll
            for (int f = 0; f < features; ++f)
                x[f] = next[f];
            const float target = nextLabel == 1 ? 1.0F : 0.0F;
            fetch(nextRow);

            float hidden[unitsInRegisters];
            float sum = 0;
#pragma unroll
            for (int u = 0; u < unitsInRegisters; ++u) {
                float input = weights[u][features];
#pragma unroll
                for (int f = 0; f < features; ++f)
                    input = fmaf(weights[u][f], x[f], input);
                hidden[u] = sigmoid(input) * (u * sumLanes + lane < job.topology.hidden ? 1.0F : 0.0F);
                sum = fmaf(weights[u][features + 1], hidden[u], sum);
            }
            const float output = sigmoid(sumOverWarp(sum) + bias);
            const float error = target - output;
            const float delta = error * slopeAt(output);
            loss = fmaf(error, error, loss);

            descend(bias, biasVelocity, job.momentum, rate * delta, 1);
#pragma unroll
            for (int u = 0; u < unitsInRegisters; ++u) {
                const float push = fmaf(weights[u][features + 1], delta, 0) * (rate * slopeAt(hidden[u]));
                descend(weights[u][features + 1], velocities[u][features + 1], job.momentum, rate * delta,
                        hidden[u]);
#pragma unroll
                for (int f = 0; f <= features; ++f)
                    descend(weights[u][f], velocities[u][f], job.momentum, push, f < features ? x[f] : 1);
            }
        });

    forEachWeight([&](float weight, float velocity, int index, bool exists) {
        if (exists) {
            state[index] = weight;
            state[size + index] = velocity;
        }
    });
    for (int column = lane; column < pitch; column += sumLanes) {
        state[rows * pitch + column] = column == 0 ? bias : 0;
        state[size + rows * pitch + column] = column == 0 ? biasVelocity : 0;
    }
}

__device__ void forward(const Topology& topology, const float* weights, const float* row, float* hidden,
                        float* outputs) {
    const int lane = threadIdx.x % sumLanes;
    for (int unit = lane; unit < topology.hidden; unit += sumLanes)
        hidden[unit / sumLanes] = sigmoid(sumInto(topology, weights, row, unit));
    for (int output = 0; output < topology.outputs(); ++output) {
        // Each bias is stored by one lane, which broadcasts it to the others.
        const float bias =
            __shfl_sync(0xFFFFFFFF, weights[topology.outputBiasRow() * topology.pitch() + lane], output);
        float sum = 0;
        for (int unit = lane; unit < topology.hidden; unit += sumLanes)
            sum = fmaf(weights[topology.outputRow(output) * topology.pitch() + unit], hidden[unit / sumLanes],
                       sum);
        outputs[output] = sigmoid(sumOverWarp(sum) + bias);
    }
}

// For any other shape. The weights stay in memory, where the cache holds those of a small network.
__global__ void __launch_bounds__(blockThreads)
    trainInMemory(TrainingJob job, TrainingArrays arrays, Slice slice) {
    const int network = static_cast<int>(threadItem() / sumLanes);
    const int lane = threadIdx.x % sumLanes;
    if (network >= job.networks)
        return;
    const Topology topology = job.topology;
    float* state = arrays.stateOf(job, network);
    const float rate = arrays.rates[network / job.starts];
    const auto descendAt = [&](int row, int column, float push, float input) {
        float* weight = state + row * topology.pitch() + column;
        descend(*weight, weight[topology.size()], job.momentum, push, input);
    };
    float hidden[mostUnits];
    float deltas[mostClasses];
    forEachUpdate(
        job, arrays.losses + std::int64_t{network} * job.epochs, slice, [&](int row, int, float& loss) {
            const float* x = arrays.rowAt(job, row);
            forward(topology, state, x, hidden, deltas);
            for (int output = 0; output < topology.outputs(); ++output) {
                const float error = targetFor(topology, arrays.labels[row], output) - deltas[output];
                loss = fmaf(error, error, loss);
                deltas[output] = error * slopeAt(deltas[output]);
            }
            if (lane < topology.outputs())
                descendAt(topology.outputBiasRow(), lane, rate * deltas[lane], 1);
            for (int unit = lane; unit < topology.hidden; unit += sumLanes) {
                const float activation = hidden[unit / sumLanes];
                float blame = 0;
                for (int output = 0; output < topology.outputs(); ++output) {
                    blame = fmaf(state[topology.outputRow(output) * topology.pitch() + unit], deltas[output],
                                 blame);
                    descendAt(topology.outputRow(output), unit, rate * deltas[output], activation);
                }
                const float push = blame * (rate * slopeAt(activation));
                for (int feature = 0; feature <= topology.features; ++feature)
                    descendAt(feature, unit, push, feature < topology.features ? x[feature] : 1);
            }
        });
}

__global__ void copyStarts(TrainingJob job, TrainingArrays arrays) {
    const int network = blockIdx.x;
    for (int index = threadIdx.x; index < 2 * job.topology.size(); index += blockDim.x)
        arrays.stateOf(job, network)[index] = arrays.startOf(job, network)[index];
}

// One warp per network and row.
__global__ void __launch_bounds__(blockThreads)
    scoreRows(TrainingJob job, TrainingArrays arrays, int firstRow, int rows) {
    const std::int64_t item = threadItem() / sumLanes;
    if (item >= std::int64_t{rows} * job.networks)
        return;
    const int network = static_cast<int>(item / rows);
    const int row = firstRow + static_cast<int>(item % rows);
    float hidden[mostUnits];
    float outputs[mostClasses];
    forward(job.topology, arrays.stateOf(job, network), arrays.rowAt(job, row), hidden, outputs);
    if (threadIdx.x % sumLanes == 0 && classOf(job.topology, outputs) == arrays.labels[row])
        atomicAdd(arrays.scores + network, 1);
}

using Kernel = void (*)(TrainingJob, TrainingArrays, Slice);

template <int... lessOne>
Kernel registerKernelFor(int features, std::integer_sequence<int, lessOne...>) {
    const Kernel kernels[] = {trainInRegisters<lessOne + 1>...};
    return kernels[features - 1];
}

// The rows that the whole GPU trains in about 30 ms, at `cost` instructions per weight.
double rowsPerLaunch(const TrainingJob& job, double cost) {
    return std::max(1.0,
                    0.03 * gpuInfo().nominalFloatFmaPerSecond / (cost * job.topology.size() * job.networks));
}

} // namespace

void launchStart(const TrainingJob& job, const Step& step) {
    launchKernel("starting weights", copyStarts, {dim3(job.networks), dim3(256)}, step.stream, job,
                 TrainingArrays(step));
}

Program thenScore(const TrainingJob& job, const Program& training) {
    const int perLaunch = static_cast<int>(std::min(rowsPerLaunch(job, 30), 1e6));
    // The first launch shares a step with the last of the training, which saves a wait.
    const auto launchPart = [=](const Step& step) {
        if (step.index == 0)
            fillBytesAsync(step.outputs[Scores], 0, step.stream);
        if (step.index < training.stepCount)
            training.step(step);
        const std::int64_t done = (step.index - training.stepCount + 1) * perLaunch;
        if (done < 0 || job.testRows == 0)
            return;
        const int rows = std::min(perLaunch, job.testRows - static_cast<int>(done));
        launchKernel("test rows", scoreRows,
                     threadPerItem(std::int64_t{rows} * job.networks * sumLanes, blockThreads), step.stream,
                     job, TrainingArrays(step), job.trainingRows + static_cast<int>(done), rows);
    };
    return {launchPart, training.stepCount + std::max(0, divideRoundingUp(job.testRows, perLaunch) - 1)};
}

Program cudaTraining(const TrainingJob& job, const Stream&) {
    const Topology& topology = job.topology;
    const bool inRegisters = job.fitsInRegisters();
    const Kernel kernel =
        inRegisters
            ? registerKernelFor(topology.features, std::make_integer_sequence<int, mostFeaturesInRegisters>())
            : trainInMemory;
    // The rows that a single warp trains in that time are a second limit.
    const double alone = inRegisters ? 100'000 : std::max(1.0, 6e6 / topology.size());
    const int perLaunch = static_cast<int>(std::min(alone, rowsPerLaunch(job, inRegisters ? 8 : 100)));
    const auto launchSlice = [=](const Step& step, std::int64_t first, std::int64_t end) {
        if (step.index == 0 && !inRegisters)
            launchStart(job, step);

        launchKernel(
            inRegisters ? "training in registers" : "training in memory", kernel,
            threadPerItem(std::int64_t{job.networks} * sumLanes, job.networks > 1 ? blockThreads : sumLanes),
            step.stream, job, TrainingArrays(step), Slice{first, static_cast<int>(end - first)});
    };
    return thenScore(job, inSlices(job.updates(), perLaunch, launchSlice));
}

} // namespace warpscope::network
