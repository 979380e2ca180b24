#pragma once

#include <cstdint>

// Available memory. WARPSCOPE_HOST_MIB and WARPSCOPE_DEVICE_MIB set lower limits.
namespace warpscope {

/// The bytes that this process can still allocate without swapping or exceeding its cgroup's limit.
std::int64_t availableHostBytes();

/// The bytes that allocateOnDevice() can still allocate. Needs a usable GPU.
std::int64_t availableDeviceBytes();
/// The bytes that allocateOnDevice() has allocated and that are not yet freed.
std::int64_t deviceBytesInUse();

/// The MiB in that environment variable, as bytes; no limit where it is not a positive number.
std::int64_t memoryLimitIn(const char* variable);

} // namespace warpscope
