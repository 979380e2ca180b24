#include "widgets/canvas/pane_texture.h"

#include <QOpenGLFunctions_3_3_Core>

#include <cstring>
#include <utility>

namespace warpscope {
namespace {

std::int64_t areaOf(QSize size) {
    return std::int64_t{size.width()} * size.height();
}

} // namespace

PaneTexture::~PaneTexture() {
    release();
}

void PaneTexture::release() {
    m_interop.reset();
    m_gl.glDeleteTextures(1, &m_texture);
}

void PaneTexture::bind() const {
    m_gl.glBindTexture(GL_TEXTURE_2D, m_texture);
}

// Registering with CUDA is slow, so the texture is reused when previews and sliders change the size.
void PaneTexture::reserve(QSize size) {
    constexpr int granule = 256;
    constexpr std::int64_t mostWaste = std::int64_t{4096} * 4096;
    m_size = size;
    QSize capacity(divideRoundingUp(size.width(), granule) * granule,
                   divideRoundingUp(size.height(), granule) * granule);
    if (const QSize kept = capacity.expandedTo(m_capacity); areaOf(kept) - areaOf(capacity) < mostWaste)
        capacity = kept;
    if (capacity == m_capacity)
        return;
    release();
    m_capacity = capacity;
    m_gl.glGenTextures(1, &m_texture);
    bind();
    m_gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, capacity.width(), capacity.height(), 0, GL_RGBA,
                      GL_UNSIGNED_BYTE, nullptr);
    m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

void PaneTexture::fill(const TextureSource& source, const Stream& stream) {
    // Skip unchanged panes. The last source is kept alive, so new data cannot reuse its addresses.
    const TextureSource last = std::exchange(m_source, {});
    if (source.pixels.isNull()) {
        if (!last.pixels.isNull() || !last.picture.looksLike(source.picture))
            fillByInterop(source.picture, stream);
    } else if (last.pixels.bytes() != source.pixels.bytes()) {
        upload(source.pixels);
    }
    m_source = source;
}

void PaneTexture::fillByInterop(const Picture& picture, const Stream& stream) {
    reserve({picture.grid.width, picture.grid.height});
    if (!m_interop)
        m_interop.emplace(m_texture);
    m_interop->fill(picture, stream);
}

void PaneTexture::upload(const Array& pixels) {
    m_interop.reset();
    reserve(QSize(pixels.extent(1), pixels.extent(0)));
    const Stopwatch stopwatch;
    bind();
    m_gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, m_size.width(), m_size.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                         pixels.bytes());
    m_uploadTime = stopwatch.elapsed();
}

Milliseconds PaneTexture::fillTime() const {
    return m_interop ? m_interop->fillTime() : m_source.colouring + m_uploadTime;
}

Array PaneTexture::readBack() const {
    const Array whole(ElementType::UInt8, {m_capacity.height(), m_capacity.width(), 4});
    bind();
    m_gl.glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, whole.bytes());
    Array used(ElementType::UInt8, {m_size.height(), m_size.width(), 4});
    for (int y = 0; y < m_size.height(); ++y)
        std::memcpy(used.slice(y, 1).bytes(), whole.slice(y, 1).bytes(), std::size_t{4} * m_size.width());
    return used;
}

} // namespace warpscope
