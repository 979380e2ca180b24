#pragma once

#include "app/work/scene_state.h"

namespace warpscope {

/// A scene as the user sees it.
struct View {
    const Scene* scene = nullptr;
    /// Empty for the built-in sample.
    QString input;
    /// What is not left to the defaults, or to the input itself.
    Changes parameters;
    Cameras cameras;

    /// Keeps every parameter if it is to be `whole`, and otherwise the fewest that give the same picture.
    static View of(const SceneState& state, const Cameras& cameras, bool whole = false);
    /// Reads its files, unless one of `others` has them open in the same way.
    SceneState load(const WorkContext& context, std::span<const SceneState> others = {}) const;

    bool operator==(const View&) const = default;
};

struct TourStep {
    View view;
    QString caption;
    /// Takes the caption's place where there is no GPU, unless it is empty.
    QString captionWithoutGpu;
    QString notes;
    /// In seconds: the way here from the step before, and then the rest in a film or a loop.
    double move = 0;
    double duration = 8;
    /// Whether the times stand beside the caption.
    bool readout = true;
    /// The start of a case's name in the shipped report, whose figures the caption may quote.
    QString recorded;
    /// In its file; 0 if it is in none.
    int line = 0;

    const QString& captionFor(bool hasGpu) const {
        return hasGpu || captionWithoutGpu.isEmpty() ? caption : captionWithoutGpu;
    }
};

struct Tour {
    /// Empty if it has no file.
    QString path;
    QString title;
    std::vector<TourStep> steps;

    /// "talk.toml: step 3, line 20", for a message.
    QString placeOf(int step) const;
    /// From the whole of an endless scene down to `view`.
    static Tour diveTo(const View& view, double seconds);
};

/// The command that writes the view's picture to picture.png, quoted for a POSIX shell.
QString commandLineFor(const SceneState& state, QSize canvas);

} // namespace warpscope
