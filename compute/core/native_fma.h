#pragma once

// Without this, std::fma is a library call on x86, and the plain code would be unfairly slow. GCC takes a
// function so marked for one that cannot throw.
// ThreadSanitizer crashes in the dispatch, which runs before it is set up.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define WARPSCOPE_NATIVE_FMA __attribute__((flatten, target_clones("fma", "default")))
#else
#define WARPSCOPE_NATIVE_FMA
#endif
