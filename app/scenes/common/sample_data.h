#pragma once

#include "app/files/images/image.h"

#include <string_view>

// Generated data for the built-in samples and the benchmarks.
namespace warpscope {

enum class Hour { Dusk, Night };

/// An RGB picture of mountain ridges under a sun or a moon.
Image paintLandscape(int width, int height, Hour hour);

/// Repeatable noise: floats in [−1, 1), and integers of at most `bits` bits.
Array randomArray(const Layout& layout, std::uint64_t seed, int bits = 64);

/// The SplitMix64 generator's output at position `counter`.
std::uint64_t splitMix64(std::uint64_t counter);

// A 5×7 pixel font with only the letters of the built-in samples. Qt's fonts would need a display.
inline constexpr int letterHeight = 7;

int letteringWidth(std::string_view text);

/// Whether pixel (x, y), counted from the text's top left, is ink.
bool isInk(std::string_view text, int x, int y);

} // namespace warpscope
