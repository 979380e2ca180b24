#pragma once

#include "app/files/images/image.h"

// Generated data for the built-in samples and the benchmarks.
namespace warpscope {

enum class Hour { Dusk, Night };

/// An RGB picture of mountain ridges under a sun or a moon.
Image paintLandscape(int width, int height, Hour hour);

/// Repeatable noise: floats in [−1, 1), and integers of at most `bits` bits.
Array randomArray(const Layout& layout, std::uint64_t seed, int bits = 64);

/// The SplitMix64 generator's output at position `counter`.
std::uint64_t splitMix64(std::uint64_t counter);

} // namespace warpscope
