#pragma once

#include "app/files/images/image.h"

#include <QByteArray>

#include <optional>

namespace warpscope {

struct TiffPage {
    int pageCount = 1;
    /// Nothing for one whose samples are not plain grey or RGB numbers, such as a palette, a fax or CMYK.
    std::optional<Image> image;
};

/// Integers and floats of 8 to 64 bits, in strips or tiles, interleaved or planar. A page beyond the last has
/// no image.
TiffPage readTiffPage(const QByteArray& bytes, int page);

} // namespace warpscope
