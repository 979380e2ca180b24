#pragma once

#include "app/model/frame.h"

#include <map>
#include <optional>

namespace warpscope {

/// Where each pane of a frame lies on the canvas, with the user's pan and zoom.
class PaneLayout {
public:
    struct Box {
        QRectF title;
        /// What the picture is clipped to.
        QRectF viewport;
        /// The whole picture, which may reach beyond the viewport.
        QRectF picture;
        QSize pixels;

        QRectF toCanvas(const QRectF& area) const;
        QPointF toPixels(QPointF point) const;
        QRectF visible() const { return picture & viewport; }
    };

    void setFrame(const Frame& frame);
    void setCanvasSize(QSizeF size) { m_canvas = size; }
    void setPlacement(const Placement& placement) { m_placement = placement; }

    int paneCount() const { return static_cast<int>(m_panes.size()); }
    Box box(int pane) const;
    int firstShownPane() const {
        return static_cast<int>(std::ranges::find(m_panes, false, &PaneShape::isHidden) - m_panes.begin());
    }
    std::optional<int> paneAt(QPointF point) const;
    /// Only where there is picture.
    std::optional<PanePoint> pointAt(QPointF point) const;

    /// What the part of a pane that is in view needs beyond a texture of that size, if anything.
    std::optional<CloseUp> closeUpOf(int pane, QSize texels, double pixelRatio) const;

    void pan(int pane, QPointF distance);
    /// Keeps what is under `anchor` in its place.
    void zoom(int pane, double factor, QPointF anchor);
    const Cameras& cameras() const { return m_cameras; }
    void setCameras(Cameras cameras) { m_cameras = std::move(cameras); }
    /// Makes room for titles this much larger than usual.
    void setTextScale(double scale) { m_textScale = scale; }
    double textScale() const { return m_textScale; }

private:
    struct PaneShape {
        QSize pixels;
        QRectF cell;
        bool stretch = false;
        int cameraGroup = 0;
        /// In any unit.
        QSizeF extent;
        std::optional<double> wipe;
        bool isHidden = false;
    };
    QRectF gridCell(int pane) const;

    std::vector<PaneShape> m_panes;
    bool m_endless = false;
    QSizeF m_canvas;
    Placement m_placement;
    Cameras m_cameras;
    double m_textScale = 1;
};

} // namespace warpscope
