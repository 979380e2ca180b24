#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace warpscope {

/// The configuration of a kernel's first launch, and the number of its launches.
struct Launch {
    std::string kernel;
    std::array<unsigned, 3> blocks{};
    std::array<unsigned, 3> threads{};
    int registers = 0;
    std::int64_t sharedBytes = 0;
    /// Theoretical occupancy: the share of a multiprocessor's threads that the kernel can use.
    double occupancy = 0;
    /// The share of the whole GPU's threads that this launch can fill.
    double fill = 0;
    std::int64_t count = 0;
};

/// Records the current thread's kernel launches for as long as it exists.
class LaunchLog {
public:
    LaunchLog() : m_outer(std::exchange(current(), this)) {}
    LaunchLog(const LaunchLog&) = delete;
    LaunchLog& operator=(const LaunchLog&) = delete;
    ~LaunchLog() { current() = m_outer; }

    /// This thread's innermost log, or null.
    static LaunchLog*& current() {
        thread_local LaunchLog* innermost = nullptr;
        return innermost;
    }

    std::vector<Launch> launches;

private:
    LaunchLog* m_outer;
};

} // namespace warpscope
