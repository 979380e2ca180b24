#pragma once

#include "app/files/images/image.h"

// What the built-in samples and the benchmarks are made of.
namespace warpscope {

enum class Hour { Dusk, Night };

/// An RGB poster of mountain ridges under a sun or a moon.
Image paintLandscape(int width, int height, Hour hour);

/// Repeatable noise: floats in [−1, 1), and integers of at most `bits` bits.
Array randomArray(const Layout& layout, std::uint64_t seed, int bits = 64);

/// A well-mixed number for each value of `counter`.
std::uint64_t splitMix64(std::uint64_t counter);

} // namespace warpscope
