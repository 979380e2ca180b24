#include "compute/network/warp.cuh"

// The teaching variants, with one kernel per operation. Each runs for about a microsecond, less than its
// launch.
namespace warpscope::network {
namespace {

constexpr int updatesPerStep = 256;

/// What one kernel leaves for the next.
struct Scratch {
    std::int64_t nextUpdate;
    int row;
    int epoch;
    float hidden[mostHidden];
    float hiddenPushes[mostHidden];
    float outputs[mostClasses];
    float errors[mostClasses];
    float deltas[mostClasses];
};

struct Net {
    TrainingJob job;
    TrainingArrays arrays;
    Scratch* scratch;

    __device__ const Topology& topology() const { return job.topology; }
    __device__ const float* row() const { return arrays.rowAt(job, scratch->row); }
    __device__ float& weight(int weightRow, int column) const {
        return arrays.states[weightRow * topology().pitch() + column];
    }
    __device__ void move(int weightRow, int column, float push, float input) const {
        float& moved = weight(weightRow, column);
        descend(moved, (&moved)[topology().size()], job.momentum, push, input);
    }
};

__global__ void pickRow(Net net) {
    const std::int64_t update = net.scratch->nextUpdate++;
    net.scratch->row = static_cast<int>(update % net.job.trainingRows);
    net.scratch->epoch = static_cast<int>(update / net.job.trainingRows);
}

__global__ void sumIntoHidden(Net net) {
    net.scratch->hidden[threadIdx.x] = sumInto(net.topology(), net.arrays.states, net.row(), threadIdx.x);
}

__global__ void activateHidden(Net net) {
    net.scratch->hidden[threadIdx.x] = sigmoid(net.scratch->hidden[threadIdx.x]);
}

__global__ void sumIntoOutputs(Net net) {
    const int output = blockIdx.x;
    float sum = 0;
    for (int unit = threadIdx.x; unit < net.topology().hidden; unit += sumLanes)
        sum = fmaf(net.weight(net.topology().outputRow(output), unit), net.scratch->hidden[unit], sum);
    sum = sumOverWarp(sum);
    if (threadIdx.x == 0)
        net.scratch->outputs[output] = sigmoid(sum + net.weight(net.topology().outputBiasRow(), output));
}

__global__ void findErrors(Net net) {
    Scratch& scratch = *net.scratch;
    float loss = scratch.row > 0 ? net.arrays.losses[scratch.epoch] : 0;
    for (int output = 0; output < net.topology().outputs(); ++output) {
        const float error =
            targetFor(net.topology(), net.arrays.labels[scratch.row], output) - scratch.outputs[output];
        loss = fmaf(error, error, loss);
        scratch.errors[output] = error;
        scratch.deltas[output] = error * slopeAt(scratch.outputs[output]);
    }
    net.arrays.losses[scratch.epoch] = loss;
}

__global__ void findHiddenDeltas(Net net) {
    const int unit = threadIdx.x;
    float blame = 0;
    for (int output = 0; output < net.topology().outputs(); ++output)
        blame = fmaf(net.weight(net.topology().outputRow(output), unit), net.scratch->deltas[output], blame);
    net.scratch->hiddenPushes[unit] = blame * (net.arrays.rates[0] * slopeAt(net.scratch->hidden[unit]));
}

__global__ void moveOutputWeights(Net net) {
    const int output = blockIdx.x;
    const float push = net.arrays.rates[0] * net.scratch->deltas[output];
    net.move(net.topology().outputRow(output), threadIdx.x, push, net.scratch->hidden[threadIdx.x]);
    if (threadIdx.x == 0)
        net.move(net.topology().outputBiasRow(), output, push, 1);
}

__global__ void moveHiddenWeights(Net net) {
    const int feature = blockIdx.x;
    net.move(feature, threadIdx.x, net.scratch->hiddenPushes[threadIdx.x],
             feature < net.topology().features ? net.row()[feature] : 1);
}

void launchUpdate(const Net& net, const Stream& stream) {
    const Topology& topology = net.job.topology;
    const dim3 units(topology.hidden);
    launchKernel("pick the row", pickRow, {1, 1}, stream, net);
    launchKernel("hidden sums", sumIntoHidden, {1, units}, stream, net);
    launchKernel("hidden sigmoids", activateHidden, {1, units}, stream, net);
    launchKernel("outputs", sumIntoOutputs, {dim3(topology.outputs()), sumLanes}, stream, net);
    launchKernel("errors", findErrors, {1, 1}, stream, net);
    launchKernel("hidden gradients", findHiddenDeltas, {1, units}, stream, net);
    launchKernel("output weights", moveOutputWeights, {dim3(topology.outputs()), units}, stream, net);
    launchKernel("hidden weights", moveHiddenWeights, {dim3(topology.features + 1), units}, stream, net);
}

using Update = std::function<void(const Net&, const Array& scratch, const Stream&)>;

Program rowByRow(const TrainingJob& job, const Stream& stream, const Update& update) {
    const Array scratch = allocateOnDevice({ElementType::UInt8, {sizeof(Scratch)}}, stream);
    const auto someUpdates = [=](const Step& step, std::int64_t first, std::int64_t end) {
        if (step.index == 0) {
            fillBytesAsync(scratch, 0, step.stream);
            launchStart(job, step);
        }
        const Net net{job, TrainingArrays(step), reinterpret_cast<Scratch*>(scratch.bytes())};
        for (std::int64_t done = first; done < end; ++done)
            update(net, scratch, step.stream);
    };
    return thenScore(job, inSlices(job.updates(), updatesPerStep, someUpdates));
}

// On a stream of its own, so that no other thread's work is caught in the recording.
std::shared_ptr<CUgraphExec_st> recordUpdate(const Net& net) {
    const Stream recording(Stream::Priority::Background);
    WARPSCOPE_CUDA(cudaStreamBeginCapture(recording.handle(), cudaStreamCaptureModeRelaxed));
    launchUpdate(net, recording);
    cudaGraph_t recorded = nullptr;
    WARPSCOPE_CUDA(cudaStreamEndCapture(recording.handle(), &recorded));
    const std::shared_ptr<CUgraph_st> graph(recorded, cudaGraphDestroy);
    cudaGraphExec_t ready = nullptr;
    WARPSCOPE_CUDA(cudaGraphInstantiate(&ready, graph.get()));
    return {ready, cudaGraphExecDestroy};
}

} // namespace

// Eight launches per row, and then a blocking copy that brings the error to the host.
Program cudaTrainingByLaunches(const TrainingJob& job, const Stream& stream) {
    const Array errors(ElementType::UInt8, {job.topology.outputs() * std::int64_t{sizeof(float)}});
    return rowByRow(job, stream, [=](const Net& net, const Array& scratch, const Stream& queue) {
        launchUpdate(net, queue);
        copyAsync(scratch.slice(offsetof(Scratch, errors), errors.count()), errors, queue);
        queue.wait();
    });
}

// The same eight launches as a CUDA graph, replayed with one call. The errors stay on the device.
Program cudaTrainingByGraph(const TrainingJob& job, const Stream& stream) {
    const auto graph = std::make_shared<std::shared_ptr<CUgraphExec_st>>();
    return rowByRow(job, stream, [=](const Net& net, const Array&, const Stream& queue) {
        if (!*graph)
            *graph = recordUpdate(net);
        WARPSCOPE_CUDA(cudaGraphLaunch(graph->get(), queue.handle()));
    });
}

} // namespace warpscope::network
