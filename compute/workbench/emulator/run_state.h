#pragma once

#include "compute/workbench/protocol.h"

#include <csignal>

// The emulator: a program that loads a user's file, compiled for the host, and calls its `solve`.
//
// The compiler's sanitizer options put a call before each access to memory and at each basic block, and
// hooks.cpp and headers/cuda_runtime.h define those functions. scheduler.h runs a block's threads as fibers,
// one at a time. device_memory.h knows every array, shadow_memory.h finds races and unwritten values, and
// warp_replay.h lines up the traces of a warp's lanes to count its requests. One process does one run, so the
// state is global.
namespace warpscope::emulator {

using namespace workbench;
using Address = std::uintptr_t;

inline EmulatorRequest request;
inline EmulatorReport report;

/// The addresses of the user's library.
inline Address libraryStart = 0;
inline Address libraryConstantsEnd = 0;
inline Address libraryEnd = 0;

/// The site that called the function which is running.
inline std::uint16_t context = 0;
inline volatile std::sig_atomic_t timeIsUp = 0;

std::uint16_t findOrAddSite(std::uint16_t caller, Address address);

inline std::uint16_t siteAt(Address address, std::uint16_t caller = context) {
    struct Entry {
        Address key = 0;
        std::uint16_t site = 0;
    };
    static Entry recent[4096];
    const Address key = address << 16 | caller;
    Entry& entry = recent[(address + caller * Address{197}) % std::size(recent)];
    if (entry.key != key)
        entry = {key, findOrAddSite(caller, address)};
    return entry.site;
}

/// Faults of one kind at the same sites are counted as one.
void addFault(const Fault& fault);

/// Writes the report, and ends the process.
[[noreturn]] void finishRun();

} // namespace warpscope::emulator

#define WARPSCOPE_CALLER reinterpret_cast<warpscope::emulator::Address>(__builtin_return_address(0))
