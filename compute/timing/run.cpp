#include "compute/timing/run.h"

#include "compute/core/error.h"

#include <cstring>
#include <map>
#include <mutex>

namespace warpscope {
namespace {

std::mutex firstCallMutex;
std::map<std::string, Milliseconds> firstCalls;

std::string firstCallKey(const Workload& workload, const Variant& variant) {
    return workload.name + '/' + variant.name;
}

} // namespace

Run::Run(const Workload& workload, const Variant& variant, UploadCache* uploads)
    : m_firstCallKey(firstCallKey(workload, variant)), m_inputs(workload.inputs) {
    const Stopwatch stopwatch;
    if (variant.needsDeviceArrays()) {
        if (!uploads)
            throw std::logic_error("a GPU variant needs an upload cache");
        m_stream = uploads->stream();
        m_timer.emplace();
        for (Array& input : m_inputs)
            input = uploads->onDevice(input);
    }
    for (const Output& output : workload.outputs)
        m_outputs.push_back(m_timer ? allocateOnDevice(output.layout, m_stream) : Array(output.layout));
    m_program = variant.prepare(m_stream);
    m_preparation = stopwatch.elapsed();
}

void Run::poison(std::uint8_t pattern) const {
    for (const Array& output : m_outputs) {
        if (m_timer)
            fillBytesAsync(output, pattern, m_stream);
        else
            std::memset(output.bytes(), pattern, output.byteCount());
    }
}

void Run::enqueue(const std::stop_token& stop) const {
    for (std::int64_t index = 0; index < m_program.stepCount; ++index) {
        if (m_timer && index > 0)
            m_stream.wait();
        throwIfCancelled(stop);
        m_program.step({m_inputs, m_outputs, m_stream, stop, index});
    }
}

Milliseconds Run::execute(const std::stop_token& stop) {
    const Stopwatch stopwatch;
    if (m_timer)
        m_timer->start(m_stream);
    enqueue(stop);
    if (m_timer)
        m_timer->stop(m_stream);
    const Milliseconds time = m_timer ? m_timer->elapsed() : stopwatch.elapsed();

    const std::scoped_lock lock(firstCallMutex);
    m_wasFirstCall = firstCalls.try_emplace(m_firstCallKey, m_preparation + stopwatch.elapsed()).second;
    return time;
}

std::optional<Milliseconds> firstCallTime(const Workload& workload, const Variant& variant) {
    const std::scoped_lock lock(firstCallMutex);
    const auto found = firstCalls.find(firstCallKey(workload, variant));
    return found == firstCalls.end() ? std::nullopt : std::optional(found->second);
}

} // namespace warpscope
