#pragma once

#include <cstdint>

// How much memory there is to work in. WARPSCOPE_HOST_MIB and WARPSCOPE_DEVICE_MIB pretend that there is
// less.
namespace warpscope {

/// What this process can still take without swapping, and within its control group's limit.
std::int64_t availableHostBytes();

/// What allocateOnDevice() can still give. Needs a usable GPU.
std::int64_t availableDeviceBytes();
/// What it has given, and not yet got back.
std::int64_t deviceBytesInUse();

/// The MiB in that environment variable, as bytes; no limit where it is not a positive number.
std::int64_t memoryLimitIn(const char* variable);

} // namespace warpscope
