#pragma once

#include "app/files/images/image.h"

// What TIFF's stored samples mean. Arrays are H×W×C.
namespace warpscope {

/// Unpacks `count` integers of `bits` bits each, highest bit first, into elements of `type`.
void unpackBits(const std::byte* packed, int bits, std::int64_t count, ElementType type, std::byte* into);

/// Turns and mirrors samples as the Orientation tag, from 1 to 8, says.
Array upright(const Array& samples, int orientation);

/// The first `count` channels.
Array firstChannels(const Array& samples, int count);

/// Replaces the first channel's values by `white` minus those values. The type must be unsigned.
void invertGrey(const Array& samples, std::uint64_t white);

/// RGB of the same type, followed by the fifth channel if there is one.
Array rgbOfCmyk(const Array& samples, double white);

/// Converts the first three channels of uint8 or uint16 in place, from the white point D50 to sRGB. a and b
/// are signed, or have half the range added if `isOffset`.
void convertLabToRgb(const Array& samples, bool isOffset);

/// `colourMap` is red, green and blue, with an entry for each index. Indices of up to 8 bits without alpha
/// keep their palette, and others become their colours.
Image paletteImage(const Array& samples, int bits, const std::array<const std::uint16_t*, 3>& colourMap);

} // namespace warpscope
