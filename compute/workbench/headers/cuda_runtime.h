#pragma once
#pragma GCC system_header

// CUDA C++ for the host's compiler. The emulator includes this before a user's file. It includes few standard
// headers, because each one adds to the time from a save to the picture.

#include "compute/workbench/emulator/interface.h"

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define __CUDACC__ 1
#define CUDART_VERSION 12000
#define __global__
#define __device__
#define __host__
#define __managed__
#define __grid_constant__
#define __noinline__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __maxnreg__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_assume(condition) ((void)0)

// Only shared variables are thread-local, which tells them apart in the symbol table. The alignment leaves a
// gap after each, so that a wrong index does not land in the next.
#define __shared__ thread_local __attribute__((aligned(1 << 16)))
#define __constant__ __attribute__((aligned(1 << 12)))

#define WARPSCOPE_INLINE __attribute__((always_inline)) inline
/// For the code that copies a launch's arguments from the host's memory.
#define WARPSCOPE_UNCHECKED __attribute__((no_sanitize("thread"), no_sanitize_coverage))

extern "C" {
__attribute__((used)) __thread char warpscopeAnchor;

WARPSCOPE_UNCHECKED __attribute__((used, optimize("O2"))) void __sanitizer_cov_trace_pc() noexcept {
    using namespace warpscope::emulator;
    basicBlocks.lastAddress = reinterpret_cast<Bits>(__builtin_return_address(0));
    ++basicBlocks.steps;
    if (__builtin_expect(basicBlocks.areWatched, false))
        noteBasicBlock();
}
}

#include "emulated/vector_types.h"

#include "emulated/atomics.h"
#include "emulated/maths.h"
#include "emulated/runtime_calls.h"
#include "emulated/synchronisation.h"

#include "emulated/launch.h"
