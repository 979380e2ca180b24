#include "compute/core/device.h"

#include "compute/core/cuda_check.h"
#include "compute/core/error.h"
#include "compute/core/gpu.h"
#include "compute/core/memory.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <deque>
#include <mutex>

namespace warpscope {
namespace {

std::atomic<std::int64_t> downloaded{0};
std::atomic<std::int64_t> inUse{0};

std::int64_t bytesUnderLimit() {
    static const std::int64_t limit = memoryLimitIn("WARPSCOPE_DEVICE_MIB");
    return limit - inUse;
}

void requireGpu() {
    if (const std::string problem = gpuProblem(); !problem.empty())
        throw DeviceError(problem);
}

std::shared_ptr<CUevent_st> createEvent() {
    cudaEvent_t event = nullptr;
    WARPSCOPE_CUDA(cudaEventCreate(&event));
    return {event, cudaEventDestroy};
}

// Locking pages takes milliseconds and unlocking them stalls the whole device, so blocks are reused.
class PinnedPool {
public:
    std::byte* take(std::size_t size) {
        {
            const std::scoped_lock lock(m_mutex);
            if (const auto spare = std::ranges::find(m_spare, size, &Spare::size); spare != m_spare.end()) {
                m_spareBytes -= size;
                std::byte* block = spare->block;
                m_spare.erase(spare);
                return block;
            }
        }
        void* block = nullptr;
        if (cudaMallocHost(&block, size) != cudaSuccess)
            cudaGetLastError();
        return static_cast<std::byte*>(block);
    }

    void giveBack(std::byte* block, std::size_t size) {
        std::vector<std::byte*> surplus;
        if (const std::scoped_lock lock(m_mutex); size > mostSpareBytes) {
            surplus.push_back(block);
        } else {
            m_spare.push_back({size, block});
            // Frees the oldest blocks, so that sizes no longer in use do not fill the pool.
            for (m_spareBytes += size; m_spareBytes > mostSpareBytes; m_spare.pop_front()) {
                m_spareBytes -= m_spare.front().size;
                surplus.push_back(m_spare.front().block);
            }
        }
        std::ranges::for_each(surplus, cudaFreeHost);
    }

private:
    struct Spare {
        std::size_t size;
        std::byte* block;
    };

    static constexpr std::size_t mostSpareBytes = std::size_t{384} << 20;

    std::mutex m_mutex;
    std::deque<Spare> m_spare;
    std::size_t m_spareBytes = 0;
};

// Four size classes per power of two: few enough for reuse, close enough to waste little.
std::size_t blockSize(std::size_t bytes) {
    const std::size_t step = std::max<std::size_t>(std::bit_floor(bytes) / 4, 65536);
    return divideRoundingUp(bytes, step) * step;
}

void queueCopy(const Array& from, const Array& to, cudaStream_t stream) {
    if (from.byteCount() != to.byteCount())
        throw std::logic_error("a copy needs arrays of equal size");
    if (from.memory() == Memory::Device && to.memory() == Memory::Host)
        downloaded += from.byteCount();
    WARPSCOPE_CUDA(cudaMemcpyAsync(to.bytes(), from.bytes(), from.byteCount(), cudaMemcpyDefault, stream));
}

} // namespace

Stream::Stream(Priority priority) {
    requireGpu();
    int lowest = 0;
    int highest = 0;
    WARPSCOPE_CUDA(cudaDeviceGetStreamPriorityRange(&lowest, &highest));
    cudaStream_t stream = nullptr;
    WARPSCOPE_CUDA(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking,
                                                priority == Priority::Interactive ? highest : lowest));
    m_handle = {stream, cudaStreamDestroy};
}

void Stream::wait() const {
    WARPSCOPE_CUDA(cudaStreamSynchronize(handle()));
}

DeviceTimer::DeviceTimer() : m_start(createEvent()), m_stop(createEvent()) {}

void DeviceTimer::start(const Stream& stream) const {
    WARPSCOPE_CUDA(cudaEventRecord(m_start.get(), stream.handle()));
}

void DeviceTimer::stop(const Stream& stream) const {
    WARPSCOPE_CUDA(cudaEventRecord(m_stop.get(), stream.handle()));
}

Milliseconds DeviceTimer::elapsed() const {
    WARPSCOPE_CUDA(cudaEventSynchronize(m_stop.get()));
    float milliseconds = 0;
    WARPSCOPE_CUDA(cudaEventElapsedTime(&milliseconds, m_start.get(), m_stop.get()));
    return Milliseconds(milliseconds);
}

Array allocateOnDevice(Layout layout, const Stream& stream) {
    const std::int64_t bytes = layout.byteCount() + Array::slackBytes;
    checkCuda(bytes > bytesUnderLimit() ? cudaErrorMemoryAllocation : cudaSuccess, "allocating");
    void* block = nullptr;
    WARPSCOPE_CUDA(cudaMallocAsync(&block, bytes, stream.handle()));
    inUse += bytes;
    const auto release = [stream, bytes](std::byte* unused) {
        cudaFreeAsync(unused, stream.handle());
        inUse -= bytes;
    };
    return {std::move(layout), {static_cast<std::byte*>(block), release}, Memory::Device};
}

std::int64_t availableDeviceBytes() {
    requireGpu();
    std::size_t free = 0;
    std::size_t total = 0;
    WARPSCOPE_CUDA(cudaMemGetInfo(&free, &total));
    // The driver counts the pool's unused blocks as allocated.
    cudaMemPool_t pool = nullptr;
    std::uint64_t pooled = 0;
    WARPSCOPE_CUDA(cudaDeviceGetDefaultMemPool(&pool, 0));
    WARPSCOPE_CUDA(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrReservedMemCurrent, &pooled));
    return std::min(bytesUnderLimit(), static_cast<std::int64_t>(free + pooled) - inUse);
}

std::int64_t deviceBytesInUse() {
    return inUse;
}

Array allocatePinned(Layout layout) {
    static const auto pool = std::make_shared<PinnedPool>();
    const std::size_t size = blockSize(layout.byteCount() + Array::slackBytes);
    std::byte* block = pool->take(size);
    if (!block)
        return Array(std::move(layout));
    const auto release = [owner = pool, size](std::byte* unused) { owner->giveBack(unused, size); };
    return {std::move(layout), {block, release}, Memory::Host};
}

void copyAsync(const Array& from, const Array& to, const Stream& stream) {
    queueCopy(from, to, stream.handle());
}

void fillBytesAsync(const Array& array, std::uint8_t value, const Stream& stream) {
    WARPSCOPE_CUDA(cudaMemsetAsync(array.bytes(), value, array.byteCount(), stream.handle()));
}

void copyNow(const Array& from, const Array& to) {
    queueCopy(from, to, cudaStreamPerThread);
    WARPSCOPE_CUDA(cudaStreamSynchronize(cudaStreamPerThread));
}

std::int64_t downloadedBytes() {
    return downloaded;
}

} // namespace warpscope
