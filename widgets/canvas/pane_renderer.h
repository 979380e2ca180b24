#pragma once

#include "widgets/canvas/pane_texture.h"
#include "widgets/painting/pane_layout.h"

#include <QOpenGLFunctions_3_3_Core>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

#include <deque>
#include <map>

namespace warpscope {

/// Draws a canvas's panes with OpenGL. It belongs to one context, which must be current for every call.
class PaneRenderer {
public:
    PaneRenderer();

    int largestTexture() const { return m_largestTexture; }

    /// Tests interop on a real texture. Returns why it failed, or an empty string. Needs a usable GPU.
    QString interopProblem();

    /// Throws DeviceError, after which nothing is drawn until the next frame.
    void fill(const Frame& frame);
    /// Close-ups that add detail are drawn over their panes until the next call.
    void fillDetails(const std::vector<CloseUp>& closeUps);
    /// The time taken to fill the last frame's textures. Throws DeviceError.
    Milliseconds fillTime() const;

    /// `size` is the framebuffer's, in device pixels. `layout` is of the frame last filled, if any.
    void draw(const PaneLayout& layout, QSize size, double pixelRatio);

    Array readBack(int pane) const { return m_textures.at(pane).readBack(); }

private:
    /// `sampling` names a function of pane.frag.
    QOpenGLShaderProgram& programFor(const QByteArray& sampling);
    const Stream& fillStream();
    /// `box` places the whole texture, of which only the part in its viewport is drawn.
    void drawTexture(const PaneTexture& texture, const PaneLayout::Box& box, bool keepsPeaks, bool isEndless);

    QOpenGLFunctions_3_3_Core m_gl;
    std::map<QByteArray, QOpenGLShaderProgram> m_programs;
    QOpenGLVertexArrayObject m_vertexArray;
    int m_largestTexture = 0;
    Stream m_stream;
    std::deque<PaneTexture> m_textures;
    int m_filledCount = 0;
    std::deque<PaneTexture> m_detailTextures;
    std::vector<CloseUp> m_details;
    /// The framebuffer's height and pixel ratio during draw().
    int m_height = 0;
    double m_pixelRatio = 1;
};

} // namespace warpscope
