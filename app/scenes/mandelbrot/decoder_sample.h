#pragma once

#include "app/files/images/image.h"

namespace warpscope {

/// The bitmap that the sample hides.
Array sampleMessage();

/// A palette picture of the default region at 128 iterations, with sampleMessage() hidden in it.
Image decoderSample();

} // namespace warpscope
