#pragma once

#include "app/model/frame.h"
#include "widgets/canvas/interop.h"

#include <QSize>

#include <optional>

class QOpenGLFunctions_3_3_Core;

namespace warpscope {

/// A pane's RGBA8 texture, with the picture at its top left. Even the destructor needs a current context.
class PaneTexture {
public:
    explicit PaneTexture(QOpenGLFunctions_3_3_Core& gl) : m_gl(gl) {}
    ~PaneTexture();
    PaneTexture(const PaneTexture&) = delete;
    PaneTexture& operator=(const PaneTexture&) = delete;

    /// `stream` is for interop only. Throws DeviceError.
    void fill(const TextureSource& source, const Stream& stream);
    Milliseconds fillTime() const;

    void bind() const;
    QSize size() const { return m_size; }
    /// Height × width × RGBA, as OpenGL holds it.
    Array readBack() const;

private:
    void fillByInterop(const Picture& picture, const Stream& stream);
    void upload(const Array& pixels);
    void reserve(QSize size);
    void release();

    QOpenGLFunctions_3_3_Core& m_gl;
    unsigned m_texture = 0;
    QSize m_capacity{0, 0};
    QSize m_size;
    TextureSource m_source;
    std::optional<InteropTexture> m_interop;
    Milliseconds m_uploadTime{};
};

} // namespace warpscope
