#include "compute/core/launch.cuh"
#include "compute/maxpool/geometry.h"

#include <limits>

namespace warpscope::maxpool {
namespace {

template <typename T>
struct Arrays {
    const T* input;
    T* maxima;
    /// Null unless they are wanted.
    std::int64_t* indices;

    Arrays(const PoolJob& job, const Step& step)
        : input(step.inputs[0].data<T>()), maxima(step.outputs[0].data<T>()),
          indices(job.indices ? step.outputs[1].data<std::int64_t>() : nullptr) {}
};

template <typename T>
__device__ void poolOneOutput(const PoolJob& job, const Arrays<T>& arrays, std::int64_t item) {
    const std::int64_t row = item / job.columns.output;
    const std::int64_t plane = row / job.rows.output;
    const Winner<T> winner =
        poolWindow(arrays.input + plane * job.inputPlaneSize(), job.columns.input,
                   job.rows.taps(static_cast<int>(row - plane * job.rows.output)),
                   job.columns.taps(static_cast<int>(item - row * job.columns.output)), job.operation);
    arrays.maxima[item] = winner.value;
    if (arrays.indices)
        arrays.indices[item] = winner.index;
}

// The CPU's loops, with the outermost one turned into threads. An image has only three planes.
template <typename T>
__global__ void poolByPlane(PoolJob job, Arrays<T> arrays, std::int64_t first, std::int64_t last) {
    const std::int64_t plane = threadItem();
    if (plane >= job.planes)
        return;
    for (std::int64_t item = first; item < last; ++item)
        poolOneOutput(job, arrays, plane * job.rows.output * job.columns.output + item);
}

// One thread per output. Neighbouring threads read neighbouring windows, so their loads are coalesced.
template <typename T>
__global__ void poolByOutput(PoolJob job, Arrays<T> arrays, std::int64_t first, std::int64_t last) {
    if (const std::int64_t item = first + threadItem(); item < last)
        poolOneOutput(job, arrays, item);
}

// WRONG ON PURPOSE: a data race. One thread per value of each window: x is the output, and y and z the
// position in its window. All read and write the output without synchronisation, so a smaller value can be
// written last.
template <typename T>
__global__ void poolRacing(PoolJob job, Arrays<T> arrays, std::int64_t first, std::int64_t last) {
    const std::int64_t item = first + threadItem();
    if (item >= last)
        return;
    const std::int64_t row = item / job.columns.output;
    const Taps rows = job.rows.taps(static_cast<int>(row % job.rows.output));
    const Taps columns = job.columns.taps(static_cast<int>(item % job.columns.output));
    const T* plane = arrays.input + row / job.rows.output * job.inputPlaneSize();
    for (int y = threadIdx.z; y < rows.count; y += blockDim.z) {
        for (int x = threadIdx.y; x < columns.count; x += blockDim.y) {
            const std::int64_t index = std::int64_t{rows.first + y * rows.step} * job.columns.input +
                                       columns.first + x * columns.step;
            if (plane[index] >= arrays.maxima[item]) {
                arrays.maxima[item] = plane[index];
                if (arrays.indices)
                    arrays.indices[item] = index;
            }
        }
    }
}

template <typename T>
__global__ void fillWith(T* values, std::int64_t first, std::int64_t last, T value) {
    if (const std::int64_t item = first + threadItem(); item < last)
        values[item] = value;
}

// This takes some tens of milliseconds on a small GPU.
constexpr std::int64_t tapsPerLaunch = std::int64_t{1} << 32;

// Calls `launch(zero, step, first, last)` for slices of the items.
template <typename Launcher>
Program sliced(const PoolJob& job, std::int64_t items, std::int64_t perLaunch, const Launcher& launch) {
    return inSlices(items, perLaunch, [=](const Step& step, std::int64_t first, std::int64_t last) {
        visitElementType(job.type, [&](auto zero) { launch(zero, step, first, last); });
    });
}

std::int64_t outputsPerLaunch(const PoolJob& job) {
    return std::max<std::int64_t>(1024, tapsPerLaunch / job.tapsPerWindow());
}

Program byPlane(const PoolJob& job, const char* name, int blockSize) {
    const std::int64_t tapsPerThread =
        std::min<std::int64_t>(1 << 17, tapsPerLaunch / (blockSize == 1 ? 256 : 8) / job.planes);
    return sliced(job, job.outputCount() / job.planes,
                  std::max<std::int64_t>(1, tapsPerThread / job.tapsPerWindow()),
                  [=]<typename T>(T, const Step& step, std::int64_t first, std::int64_t last) {
                      launchKernel(name, poolByPlane<T>, threadPerItem(job.planes, blockSize), step.stream,
                                   job, Arrays<T>(job, step), first, last);
                  });
}

} // namespace

// poolByPlane<<<planes, 1>>>: each block has one thread, and so each warp has one lane that works.
Program cudaPoolByLoneThread(const PoolJob& job, const Stream&) {
    return byPlane(job, "max pool, one block of one thread per plane", 1);
}

Program cudaPoolByPlane(const PoolJob& job, const Stream&) {
    return byPlane(job, "max pool, one thread per plane", 256);
}

Program cudaPoolByOutput(const PoolJob& job, const Stream&) {
    return sliced(job, job.outputCount(), outputsPerLaunch(job),
                  [=]<typename T>(T, const Step& step, std::int64_t first, std::int64_t last) {
                      launchKernel("max pool, one thread per output", poolByOutput<T>,
                                   threadPerItem(last - first), step.stream, job, Arrays<T>(job, step), first,
                                   last);
                  });
}

Program cudaPoolRacing(const PoolJob& job, const Stream&) {
    return sliced(job, job.outputCount(), outputsPerLaunch(job),
                  [=]<typename T>(T, const Step& step, std::int64_t first, std::int64_t last) {
                      const Arrays<T> arrays(job, step);
                      launchKernel("lowest value", fillWith<T>, threadPerItem(last - first), step.stream,
                                   arrays.maxima, first, last, std::numeric_limits<T>::lowest());
                      LaunchShape shape = threadPerItem(last - first, 32);
                      shape.threads = dim3(32, std::min(job.columns.kernel, 4), std::min(job.rows.kernel, 4));
                      launchKernel("max pool, racing", poolRacing<T>, shape, step.stream, job, arrays, first,
                                   last);
                  });
}

} // namespace warpscope::maxpool
