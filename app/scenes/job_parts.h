#pragma once

#include "app/scenes/job.h"

// Optional parts of a Job. A job offers one by deriving from it, and callers ask with Job::part().

namespace warpscope {

/// Work that continues after the workload and updates the picture, such as processing a whole volume.
struct Progressive : Part {
    virtual bool isComplete() const = 0;
    /// present() may be called at each progress report, so the job locks what this changes.
    virtual void complete(const WorkContext& context) const = 0;
};

/// The user drags a Handle mark or, with Shift, a part of the picture.
struct Drag {
    PanePoint point;
    std::optional<int> handle;
    /// Without a handle: the distance in the pane's pixels, and whether all that follows the point moves too.
    QPoint by;
    bool onward = false;
};

struct Draggable : Part {
    /// Runs on the GUI thread, so it must be quick.
    virtual Changes drag(const Settings& settings, const Drag& drag) const = 0;
};

/// Playback, or a live stream.
struct FrameSource : Part {
    virtual bool isPlaying() const = 0;
    /// The settings that say that it has stopped, for when the user cancels.
    virtual Changes pause() const { return {}; }
    /// Settings for the next frame; none if the same settings will now give it. It runs on a worker, and may
    /// wait for that frame until `stop` fires.
    virtual Changes nextFrame(const std::stop_token& stop) const = 0;
};

struct ZoomGuide : Part {
    /// A point worth zooming into, in the units of Move::anchor.
    virtual std::optional<QPointF> zoomTarget() const = 0;
};

} // namespace warpscope
