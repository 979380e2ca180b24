#pragma once

#include "app/files/images/image.h"

#include <QByteArray>

namespace warpscope {

/// The first frame, as palette indices. Qt's reader gives only colours, and indices can share one.
Image readGif(const QByteArray& bytes);

} // namespace warpscope
