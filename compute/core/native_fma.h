#pragma once

// Without this, std::fma is a library call on x86, and the plain code would be unfairly slow. GCC assumes
// that a function with this attribute cannot throw. ThreadSanitizer crashes in the dispatch code, which runs
// before the sanitizer is set up.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define WARPSCOPE_NATIVE_FMA __attribute__((flatten, target_clones("fma", "default")))
#else
#define WARPSCOPE_NATIVE_FMA
#endif
