// Pools a small array, on the GPU if there is one.

#include "compute/core/gpu.h"
#include "compute/maxpool/maxpool.h"
#include "compute/timing/run.h"

#include <iostream>

int main() try {
    using namespace warpscope;
    const Array input = Array::from<float>({1, 2, 3, 4, 5, 6, 8, 7}).reshaped({2, 4});
    const Workload workload = maxpool::poolWorkload(input, {});
    const Array maxima = compute(workload, gpuUsable() ? Processor::Gpu : Processor::Cpu).front();
    std::cout << maxima.at(0) << ' ' << maxima.at(1) << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
