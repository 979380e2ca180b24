#pragma once

#include "app/files/images/image.h"

#include <QByteArray>

namespace warpscope {

/// Reads the first frame as palette indices. Qt's reader gives only colours, and two indices can share one.
Image readGif(const QByteArray& bytes);

} // namespace warpscope
