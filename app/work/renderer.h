#pragma once

#include "app/work/scene_state.h"
#include "app/work/workload_runner.h"

namespace warpscope {

/// What pictures are made for.
struct Screen {
    DisplayPath path = DisplayPath::Cpu;
    /// In device pixels.
    QSize canvas;
    int largestTexture = 0;

    Backend backend() const { return path == DisplayPath::Cpu ? Backend::Cpu : Backend::Auto; }
    bool operator==(const Screen&) const = default;
};

/// A finished picture, with all that it came from.
struct Rendering {
    SceneState state;
    Screen screen;
    std::shared_ptr<const Job> job;
    RunResult run;
    Presentation presentation;
    Frame frame;
    /// At a lower resolution or incomplete, with the full picture to follow.
    bool isPreview = false;
    /// Of an incomplete one, if it is known.
    std::optional<double> shareDone;

    bool isPlaying() const { return job->part<FrameSource>() && job->part<FrameSource>()->isPlaying(); }
};

/// Turns a scene's state into frames. It serves one worker thread.
class Renderer {
public:
    using Deliver = std::function<void(std::shared_ptr<const Rendering>)>;

    /// Delivers the picture, after previews if it is expected to take long. `progress` hears of the planning.
    void render(const SceneState& state, const Screen& screen, const Progress& progress,
                const Deliver& deliver);

    /// The finished picture, with no preview.
    std::shared_ptr<const Rendering> renderWhole(const SceneState& state, const Screen& screen,
                                                 const Progress& progress);
    /// The results of `earlier` in the colours of `state`.
    std::shared_ptr<Rendering> recolour(const Rendering& earlier, const SceneState& state);

private:
    struct Pass {
        /// A pixel stands for this many of the screen's, each way.
        int reduction = 1;
        bool isDraft = false;
    };

    void renderWithPreviews(const SceneState& state, const Screen& screen, const Progress& progress,
                            const Deliver& deliver);
    int firstReduction(const SceneState& state, const Screen& screen) const;
    std::shared_ptr<Rendering> renderPass(const SceneState& state, const Screen& screen, Pass pass,
                                          const Progress& progress);
    TextureSource hostPixelsOf(const Picture& picture);
    void finish(Rendering& rendering);

    WorkloadRunner m_runner;
    std::vector<TextureSource> m_lastTextures;
    /// Of the last draft: what planning took, and what the rest took or would have taken at full resolution.
    Milliseconds m_planningCost{};
    Milliseconds m_fullCost{};
    bool m_isMoving = false;
    std::optional<SceneState> m_lastDrafted;
};

} // namespace warpscope
