#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace warpscope {

/// A kernel's first launch, and how many there were.
struct Launch {
    std::string kernel;
    std::array<unsigned, 3> blocks{};
    std::array<unsigned, 3> threads{};
    int registers = 0;
    std::int64_t sharedBytes = 0;
    /// The share of a multiprocessor's threads that the kernel's needs let it hold.
    double occupancy = 0;
    /// The share of the whole GPU's threads that this launch can fill.
    double fill = 0;
    std::int64_t count = 0;
};

/// Notes the launches of the thread that it lives on.
class LaunchLog {
public:
    LaunchLog() : m_outer(std::exchange(current(), this)) {}
    LaunchLog(const LaunchLog&) = delete;
    LaunchLog& operator=(const LaunchLog&) = delete;
    ~LaunchLog() { current() = m_outer; }

    /// Null where there is none.
    static LaunchLog*& current() {
        thread_local LaunchLog* innermost = nullptr;
        return innermost;
    }

    std::vector<Launch> launches;

private:
    LaunchLog* m_outer;
};

} // namespace warpscope
