#include "compute/core/parallel.h"

#include <future>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>

namespace warpscope {

void parallelFor(std::int64_t count, std::int64_t grain,
                 const std::function<void(std::int64_t, std::int64_t)>& body) {
#ifdef __SANITIZE_THREAD__
    // ThreadSanitizer cannot see how oneTBB's threads wait for each other.
    const std::int64_t middle = count > grain ? count / 2 : 0;
    std::future<void> other =
        std::async(middle > 0 ? std::launch::async : std::launch::deferred, body, 0, middle);
    if (count > 0)
        body(middle, count);
    if (middle > 0)
        other.get();
#else
    using Range = tbb::blocked_range<std::int64_t>;
    tbb::parallel_for(Range(0, count, grain), [&](const Range& range) { body(range.begin(), range.end()); });
#endif
}

int workerThreadCount() {
    return static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

void reserveOneCore() {
    const int cores = tbb::info::default_concurrency();
    static const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                           cores > 2 ? cores - 1 : cores);
}

} // namespace warpscope
