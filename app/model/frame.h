#pragma once

#include "compute/core/picture.h"

#include <QColor>
#include <QImage>
#include <QList>
#include <QPointF>
#include <QRectF>
#include <QString>

#include <cmath>
#include <map>
#include <optional>

// What a canvas shows. These are plain values, so no widget is needed to make them.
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
    /// The pane's area, in fractions of the canvas. If it is empty, the panes are laid out in a grid.
    QRectF cell;
    /// Fill the cell, for data whose axes have different units.
    bool stretch = false;
    /// Panes of one group pan and zoom together.
    int cameraGroup = 0;
    /// Downsample by taking the maximum, so that isolated bright pixels stay visible.
    bool keepPeaks = false;
    /// Horizontal and vertical; 0 if unknown. It sets the aspect ratio, the scale bars and the resolution of
    /// a saved picture.
    QSizeF micronsPerPixel{0, 0};
    /// If set, the pane covers the previous one, but only to the right of this fraction of its width.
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
        /// Dots at `points`, in `colour`.
        Dots,
        /// `text`, centred in the area.
        Label,
        /// `image`, stretched over the area.
        Mask,
    };

    int pane = 0;
    QRectF area;
    Style style = Style::Outline;
    int handle = 0;
    QList<QPointF> points;
    QColor colour;
    QString text;
    QImage image;
};

/// What fills a pane's texture: a picture's host pixels or, for interop, just the picture in device memory.
struct TextureSource {
    Array pixels;
    Picture picture;
    /// The time taken to colour the host pixels.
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
    /// A single pane that fills the canvas and has no edges. Moving it requests a new picture.
    bool isUnbounded = false;
    DisplayPath path = DisplayPath::Cpu;
    /// One for each pane.
    std::vector<TextureSource> textures;
};

/// The visible part of a zoomed pane, in more detail than its texture has.
struct CloseUp {
    int pane = 0;
    /// The pane's size when this was made.
    QSize paneSize;
    PixelArea area;
    /// The texture is downsampled, so this is drawn over it.
    bool addsDetail = false;
    /// The pixels are large enough on screen to be labelled with their values.
    bool showsValues = false;
    /// Filled in later, in host memory: the area's values, and its colours.
    Picture values;
    Array pixels;

    QRectF bounds() const {
        return {QPointF(area.left, area.top),
                QSizeF(area.width * area.columnStep, area.height * area.rowStep)};
    }
};

/// Where an unbounded frame lies in the current view, in canvas heights from the centre.
struct Placement {
    QPointF offset;
    double scale = 1;
};

/// A drag or a wheel zoom on an unbounded frame, in the same units as Placement.
struct Move {
    QPointF drag;
    double zoom = 1;
    QPointF anchor;
};

} // namespace warpscope
