#pragma once

#include "compute/core/picture.h"

#include <QColor>
#include <QList>
#include <QPointF>
#include <QRectF>
#include <QString>

#include <cmath>
#include <map>
#include <optional>

// What a canvas shows. Plain values: no widget is needed to make one.
namespace warpscope {

enum class DisplayPath {
    /// CUDA colours straight into OpenGL textures.
    Interop,
    /// CUDA colours, and the pixels reach OpenGL through host memory.
    HostCopy,
    Cpu,
};

struct Pane {
    QString title;
    Picture picture;
    /// Its share of the canvas, in fractions. Without one, panes fall into a grid.
    QRectF cell;
    /// Fill the cell, for data whose axes have different units.
    bool stretch = false;
    /// Panes of one group pan and zoom together.
    int cameraGroup = 0;
    /// Reduced, it shows the brightest of the pixels that fall together, so that lone ones stay visible.
    bool keepPeaks = false;
    /// Across and down; 0 where unknown. It sets the pane's shape, its scale bars and a saved picture's
    /// resolution.
    QSizeF micronsPerPixel{0, 0};
    /// The pane lies over the one before it, and shows only to the right of this share of its width.
    std::optional<double> wipe;
    bool isHidden = false;
    /// Its values only tint a table of labels, so neither they nor a colour bar are shown.
    bool isTable = false;

    QSize size() const { return {picture.grid.width, picture.grid.height}; }
};

/// How the panes of one group are panned and zoomed.
struct Camera {
    /// In fractions of the picture.
    QPointF centre{0.5, 0.5};
    double zoom = 1;

    bool operator==(const Camera&) const = default;
};

/// By group. A group without one is fitted.
using Cameras = std::map<int, Camera>;

/// A place in a pane, in its picture's pixels.
struct PanePoint {
    int pane = 0;
    QPointF position;

    int x() const { return static_cast<int>(std::floor(position.x())); }
    int y() const { return static_cast<int>(std::floor(position.y())); }
};

/// Something drawn over a pane.
struct Mark {
    enum class Style {
        Outline,
        Highlight,
        Dim,
        /// A faint line from the area's top left to its bottom right.
        Guide,
        /// A vertical edge at the area's left that the user can drag.
        Handle,
        /// Covers the area with the canvas's colour.
        Blank,
        /// At the points, in the colour.
        Dots,
        /// The text, in the middle of the area.
        Label,
    };

    int pane = 0;
    QRectF area;
    Style style = Style::Outline;
    int handle = 0;
    QList<QPointF> points;
    QColor colour;
    QString text;
};

/// What fills a pane's texture: a picture's host pixels or, for interop, just the picture in device memory.
struct TextureSource {
    Array pixels;
    Picture picture;
    /// What making the host pixels took.
    Milliseconds colouring{};

    QSize size() const {
        return pixels.isNull()
                   ? QSize(picture.grid.width, picture.grid.height)
                   : QSize(static_cast<int>(pixels.extent(1)), static_cast<int>(pixels.extent(0)));
    }
};

struct Frame {
    std::vector<Pane> panes;
    std::vector<Mark> marks;
    /// One pane that fills the canvas and has no edge: moving it asks for a new picture.
    bool isUnbounded = false;
    DisplayPath path = DisplayPath::Cpu;
    /// One for each pane.
    std::vector<TextureSource> textures;
};

/// Part of a pane, closer than its texture shows it.
struct CloseUp {
    int pane = 0;
    /// The pane's, when this was made.
    QSize paneSize;
    PixelArea area;
    /// The texture is thinned out, and this is drawn over it.
    bool addsDetail = false;
    /// The pixels are large enough to hold their values.
    bool showsValues = false;
    /// Filled in later, in host memory: the area's values, and its colours.
    Picture values;
    Array pixels;

    QRectF bounds() const {
        return {QPointF(area.left, area.top),
                QSizeF(area.width * area.columnStep, area.height * area.rowStep)};
    }
};

/// Where an endless frame lies in the view that is wanted now, measured in canvas heights from the centre.
struct Placement {
    QPointF offset;
    double scale = 1;
};

/// A drag or a turn of the wheel on an endless frame, in the same measure.
struct Move {
    QPointF drag;
    double zoom = 1;
    QPointF anchor;
};

} // namespace warpscope
