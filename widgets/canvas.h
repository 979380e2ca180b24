#pragma once

#include "widgets/pane_layout.h"

#include <QOpenGLWidget>

namespace warpscope {

class PaneRenderer;

/// Shows a frame's panes. Drag pans, the wheel zooms at the cursor.
class Canvas : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Call before the QApplication exists.
    static void requestOpenGl();
    /// Why this display cannot show a canvas, if it cannot.
    static QString openGlProblem();

    explicit Canvas(QWidget* parent = nullptr);
    ~Canvas() override;

    void setFrame(std::shared_ptr<const Frame> frame);
    void setPlacement(const Placement& placement);
    void setHoverMarks(std::vector<Mark> marks);
    void fit();

    const PaneLayout& paneLayout() const { return m_layout; }
    QSize sizeInDevicePixels() const;
    /// What lies under the cursor now.
    std::optional<PanePoint> hoveredPoint() const;

    /// The rest need the canvas to be ready.
    bool isReady() const { return m_renderer != nullptr; }
    int largestTexture() const;
    QString interopProblem();
    /// From values to filled textures, for the frame on screen.
    std::optional<Milliseconds> displayTime();
    /// A pane's texture, as OpenGL holds it.
    Array readBack(int pane);

Q_SIGNALS:
    void ready();
    void painted();
    void deviceSizeChanged();
    void hoverChanged();
    void clicked(const warpscope::PanePoint& point);
    void handleDragged(int handle, const warpscope::PanePoint& point);
    /// On an endless frame only.
    void moved(const warpscope::Move& move);
    void interopFailed(const QString& reason);

protected:
    void initializeGL() override;
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Drag {
        int pane = 0;
        std::optional<int> handle;
        QPointF last;
        bool hasMoved = false;
    };

    void releaseOpenGl();
    void fillTextures();
    const Mark* handleAt(QPointF point) const;
    void continueDrag(QPointF point);

    std::unique_ptr<PaneRenderer> m_renderer;
    std::shared_ptr<const Frame> m_frame;
    bool m_texturesAreStale = false;
    PaneLayout m_layout;
    std::vector<Mark> m_hoverMarks;
    QSize m_announcedSize;
    std::optional<QPointF> m_cursor;
    std::optional<Drag> m_drag;
};

} // namespace warpscope
