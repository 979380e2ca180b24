#pragma once

#include "compute/core/picture.h"

struct cudaGraphicsResource;

// CUDA-OpenGL interop. Use it only on the GUI thread, with the context current. Failures throw DeviceError.
namespace warpscope {

/// Throws unless the current OpenGL context draws on the GPU that CUDA uses.
void requireSharedGpu();

/// An RGBA8 texture registered with CUDA. Destroy this object before deleting the texture.
class InteropTexture {
public:
    explicit InteropTexture(unsigned texture);
    ~InteropTexture();
    InteropTexture(const InteropTexture&) = delete;
    InteropTexture& operator=(const InteropTexture&) = delete;

    /// Queues a kernel that colours `picture` into the texture's top left. Later OpenGL commands wait for it.
    void fill(const Picture& picture, const Stream& stream);

    /// Waits for the last fill, and returns its time on the GPU.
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
