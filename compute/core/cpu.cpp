#include "compute/core/cpu.h"

#include <hwy/targets.h>

#include <fstream>

namespace warpscope {

std::string cpuName() {
    std::ifstream description("/proc/cpuinfo");
    for (std::string line; std::getline(description, line);) {
        if (const auto colon = line.find(": "); line.starts_with("model name") && colon != std::string::npos)
            return line.substr(colon + 2);
    }
    return "CPU";
}

std::string cpuVectorSet() {
    // Highway gives its best target the lowest bit.
    const std::int64_t usable = hwy::SupportedTargets() & HWY_TARGETS;
    const std::int64_t best = usable & -usable;
    return best == HWY_AVX3 ? "AVX-512" : hwy::TargetName(best);
}

} // namespace warpscope
