#pragma once

#include "app/work/engine.h"
#include "app/work/scene_state.h"

#include <map>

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
    Solution solution;
    Presentation presentation;
    Frame frame;
    /// At a lower resolution or incomplete, with the full picture to follow.
    bool isPreview = false;
    /// Of an incomplete one, if it is known.
    std::optional<double> shareDone;
};

/// Turns a scene's state into frames. It serves one worker thread.
class Renderer {
public:
    using Deliver = std::function<void(std::shared_ptr<const Rendering>)>;

    /// Delivers the picture, after a preview if it is expected to take long.
    void render(const SceneState& state, const Screen& screen, const std::stop_token& stop,
                const Deliver& deliver);

    /// The results of `earlier` in the colours of `state`.
    std::shared_ptr<Rendering> recolour(const Rendering& earlier, const SceneState& state);

private:
    std::shared_ptr<const Rendering> renderReduced(const SceneState& state, const Screen& screen,
                                                   int reduction, const std::stop_token& stop);
    TextureSource hostPixelsOf(const Picture& picture);
    void finish(Rendering& rendering);

    Engine m_engine;
    std::vector<TextureSource> m_lastTextures;
    /// What each scene's last picture took, or would have taken at full resolution.
    std::map<const Scene*, Milliseconds> m_fullCost;
};

} // namespace warpscope
