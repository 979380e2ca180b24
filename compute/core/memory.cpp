#include "compute/core/memory.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <string>

namespace warpscope {
namespace {

constexpr std::int64_t noLimit = std::int64_t{1} << 60;

// The number after the word `key`, or without a key the file's first word.
std::optional<std::int64_t> numberIn(const std::string& path, const std::string& key = {}) {
    std::ifstream file(path);
    for (std::string word; word != key && file >> word;) {
    }
    std::int64_t number = 0;
    return file >> number ? std::optional(number) : std::nullopt;
}

// A container's /proc/meminfo describes its host.
std::int64_t roomInControlGroup() {
    const std::string group = "/sys/fs/cgroup/memory.";
    return numberIn(group + "max").value_or(noLimit) - numberIn(group + "stat", "anon").value_or(0);
}

} // namespace

std::int64_t memoryLimitIn(const char* variable) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the program never changes its environment
    const char* text = std::getenv(variable);
    const std::int64_t mebibytes = text ? std::strtoll(text, nullptr, 10) : 0;
    return mebibytes > 0 ? std::min(mebibytes, noLimit >> 20) << 20 : noLimit;
}

std::int64_t availableHostBytes() {
    static const std::int64_t limit = memoryLimitIn("WARPSCOPE_HOST_MIB");
    return std::min({limit, roomInControlGroup(),
                     numberIn("/proc/meminfo", "MemAvailable:").value_or(noLimit >> 10) << 10});
}

} // namespace warpscope
