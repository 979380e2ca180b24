#pragma once

#include "widgets/painting/pane_layout.h"

#include <QOpenGLWidget>

namespace warpscope {

class PaneRenderer;

/// Shows a frame's panes. Dragging and the arrow keys pan, and the wheel zooms at the cursor.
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
    /// Those of wantedCloseUps(), filled in. They stay until the next ones come, while their panes keep their
    /// size.
    void setCloseUps(std::vector<CloseUp> closeUps);
    void fit() { setCameras({}); }
    void setCameras(const Cameras& cameras);
    void setTextScale(double scale);
    /// About the middle of the first pane that shows.
    void zoomBy(double factor);

    const std::shared_ptr<const Frame>& frame() const { return m_frame; }
    std::vector<CloseUp> wantedCloseUps() const;
    const std::vector<CloseUp>& closeUps() const { return m_closeUps; }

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
    /// The frame, or the part of it that shows.
    void viewChanged();
    /// With Shift held; `onward` with Ctrl too.
    void nudged(const warpscope::PanePoint& point, QPoint by, bool onward);
    void clicked(const warpscope::PanePoint& point);
    void handleDragged(int handle, const warpscope::PanePoint& point);
    /// On an endless frame only.
    void moved(const warpscope::Move& move);
    void interopFailed(const QString& reason);
    void contextRenewed();

protected:
    void initializeGL() override;
    void paintEvent(QPaintEvent* event) override;
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Drag {
        int pane = 0;
        std::optional<int> handle;
        QPointF last;
        bool hasMoved = false;
        /// Where a drag with Shift began.
        std::optional<PanePoint> nudged;
    };

    void releaseOpenGl();
    void renewContext();
    void fillTextures();
    const Mark* handleAt(QPointF point) const;
    void continueDrag(QPointF point, Qt::KeyboardModifiers modifiers);
    void panBy(int pane, QPointF distance);
    void zoomAt(int pane, double factor, QPointF anchor);
    void showNewView();
    void drawPixelValues(QPainter& painter) const;

    std::unique_ptr<PaneRenderer> m_renderer;
    std::shared_ptr<const Frame> m_frame;
    bool m_texturesAreStale = false;
    PaneLayout m_layout;
    std::vector<Mark> m_hoverMarks;
    std::vector<CloseUp> m_closeUps;
    QSize m_announcedSize;
    std::optional<QPointF> m_cursor;
    std::optional<Drag> m_drag;
};

} // namespace warpscope
