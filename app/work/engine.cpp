#include "app/work/engine.h"

#include "compute/core/error.h"
#include "compute/core/gpu.h"
#include "compute/timing/run.h"

namespace warpscope {

UploadCache& Engine::uploads() {
    if (!m_uploads)
        m_uploads.emplace(Stream(Stream::Priority::Interactive));
    return *m_uploads;
}

Solution Engine::solveOn(Processor processor, const Workload& workload, const std::string& kernel,
                         const std::stop_token& stop) {
    Solution solution{.processor = processor};
    UploadCache* cache = processor == Processor::Gpu ? &uploads() : nullptr;
    if (cache) {
        const Stopwatch stopwatch;
        for (const Array& input : workload.inputs)
            cache->onDevice(input);
        cache->stream().wait();
        solution.upload = stopwatch.elapsed();
    }
    const Stopwatch stopwatch;
    Run run(workload, workload.variantFor(processor, kernel), cache);
    solution.kernel = run.execute(stop);
    solution.firstCall = stopwatch.elapsed();
    solution.wasFirstCall = run.wasFirstCall();
    solution.results = run.outputs();
    return solution;
}

Solution Engine::solve(const Workload& workload, const std::string& kernel, Backend backend,
                       const std::stop_token& stop) {
    if (backend == Backend::Cpu || (backend == Backend::Auto && !gpuUsable()))
        return solveOn(Processor::Cpu, workload, kernel, stop);
    try {
        return solveOn(Processor::Gpu, workload, kernel, stop);
    } catch (const DeviceError& error) {
        m_uploads.reset();
        if (backend == Backend::Cuda)
            throw;
        Solution solution = solveOn(Processor::Cpu, workload, kernel, stop);
        solution.gpuFailure = error.what();
        return solution;
    }
}

} // namespace warpscope
