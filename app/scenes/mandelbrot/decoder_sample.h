#pragma once

#include "app/files/images/image.h"

namespace warpscope {

Array sampleMessage();

/// A palette picture of the default region at 128 iterations, with sampleMessage() hidden in it.
Image decoderSample();

} // namespace warpscope
