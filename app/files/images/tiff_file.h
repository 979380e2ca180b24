#pragma once

#include "app/files/images/image.h"

#include <QByteArray>

#include <optional>

namespace warpscope {

struct TiffPage {
    int pageCount = 1;
    /// Empty if the page does not exist or is not plain grey or RGB (for example palette, fax or CMYK).
    std::optional<Image> image;
};

/// Reads integers and floats of 8 to 64 bits, in strips or tiles, interleaved or planar.
TiffPage readTiffPage(const QByteArray& bytes, int page);

} // namespace warpscope
