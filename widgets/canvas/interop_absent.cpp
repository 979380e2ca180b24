// Implements interop.h for a build without CUDA, where constructing an InteropTexture always throws.
#include "widgets/canvas/interop.h"

#include "compute/core/error.h"
#include "compute/core/gpu.h"

namespace warpscope {

void requireSharedGpu() {
    throw DeviceError(gpuProblem());
}

InteropTexture::InteropTexture(unsigned) {
    requireSharedGpu();
}

InteropTexture::~InteropTexture() = default;

void InteropTexture::fill(const Picture&, const Stream&) {
    requireSharedGpu();
}

} // namespace warpscope
