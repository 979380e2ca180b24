#pragma once

#include "compute/core/picture.h"

struct cudaGraphicsResource;

// CUDA's view of OpenGL textures. Use it on the GUI thread only, with the context current. Errors are
// DeviceError.
namespace warpscope {

/// Throws unless the current OpenGL context draws on the GPU that CUDA uses.
void requireSharedGpu();

/// An RGBA8 texture registered with CUDA. It must go before the texture does.
class InteropTexture {
public:
    explicit InteropTexture(unsigned texture);
    ~InteropTexture();
    InteropTexture(const InteropTexture&) = delete;
    InteropTexture& operator=(const InteropTexture&) = delete;

    /// Queues the colouring of a device picture into the top left. OpenGL's later commands wait for it.
    void fill(const Picture& picture, const Stream& stream);

    /// The last fill's time on the GPU. Waits for it.
    Milliseconds fillTime() const { return m_timer.elapsed(); }

private:
    void releaseLastFill();

    cudaGraphicsResource* m_resource = nullptr;
    DeviceTimer m_timer;
    // The kernel may still be using these.
    unsigned long long m_surface = 0;
    Picture m_picture;
    Stream m_stream;
};

} // namespace warpscope
