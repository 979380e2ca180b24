#pragma once

#include "app/work/scene_state.h"
#include "app/work/workload_runner.h"

namespace warpscope {

/// The display that pictures are rendered for.
struct Screen {
    DisplayPath path = DisplayPath::Cpu;
    /// In device pixels.
    QSize canvas;
    int largestTexture = 0;

    Backend backend() const { return path == DisplayPath::Cpu ? Backend::Cpu : Backend::Auto; }
    bool operator==(const Screen&) const = default;
};

/// A rendered picture, with the state and the job that produced it.
struct Rendering {
    SceneState state;
    Screen screen;
    std::shared_ptr<const Job> job;
    RunResult run;
    Presentation presentation;
    Frame frame;
    /// At a lower resolution or incomplete, with the full picture to follow.
    bool isPreview = false;
    /// The progress of an incomplete picture, if it is known.
    std::optional<double> shareDone;

    bool isPlaying() const { return job->part<FrameSource>() && job->part<FrameSource>()->isPlaying(); }
};

/// Renders a scene's state into frames. Use it from one thread only.
class Renderer {
public:
    using Deliver = std::function<void(std::shared_ptr<const Rendering>)>;

    /// Delivers the picture, after previews if it is likely to be slow. `progress` covers the planning.
    void render(const SceneState& state, const Screen& screen, const Progress& progress,
                const Deliver& deliver);

    /// The finished picture, with no preview.
    std::shared_ptr<const Rendering> renderWhole(const SceneState& state, const Screen& screen,
                                                 const Progress& progress);
    /// The results of `earlier` in the colours of `state`.
    std::shared_ptr<Rendering> recolour(const Rendering& earlier, const SceneState& state);

private:
    struct Pass {
        /// The downsampling factor, in both directions.
        int reduction = 1;
        bool isDraft = false;
    };

    void renderWithPreviews(const SceneState& state, const Screen& screen, const Progress& progress,
                            const Deliver& deliver);
    void renderKernel(const SceneState& state, const Screen& screen, const Progress& progress,
                      const Deliver& deliver);
    int firstReduction(const SceneState& state, const Screen& screen) const;
    std::shared_ptr<Rendering> renderPass(const SceneState& state, const Screen& screen, Pass pass,
                                          const Progress& progress);
    TextureSource hostPixelsOf(const Picture& picture);
    void finish(Rendering& rendering);

    WorkloadRunner m_runner;
    std::vector<TextureSource> m_lastTextures;
    /// The last draft's planning time, and its remaining time scaled to the full resolution.
    Milliseconds m_planningCost{};
    Milliseconds m_fullCost{};
    bool m_isMoving = false;
    std::optional<SceneState> m_lastDrafted;
};

} // namespace warpscope
