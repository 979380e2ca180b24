#pragma once

#include <stdexcept>
#include <stop_token>

namespace warpscope {

/// The caller's data or parameters are at fault. The message is written for the user.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The GPU could not do the work; the CPU may still be able to.
class DeviceError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class OutOfDeviceMemory : public DeviceError {
public:
    using DeviceError::DeviceError;
};

/// Thrown to end a job when a stop is requested.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

inline void throwIfCancelled(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace warpscope
