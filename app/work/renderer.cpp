#include "app/work/renderer.h"

#include "compute/core/error.h"

namespace warpscope {
namespace {

constexpr Milliseconds frameTime{14};
constexpr int coarsestPreview = 16;

} // namespace

void Renderer::render(const SceneState& state, const Screen& screen, const std::stop_token& stop,
                      const Deliver& deliver) {
    // Only a scene that fills any size has a cheaper picture to offer.
    if (const Milliseconds cost = m_fullCost[state.scene]; state.scene->navigator() && cost > frameTime) {
        const double reduction = std::ceil(std::sqrt(cost / frameTime));
        deliver(renderReduced(state, screen, static_cast<int>(std::min<double>(reduction, coarsestPreview)),
                              stop));
    }
    const std::shared_ptr<const Rendering> full = renderReduced(state, screen, 1, stop);
    deliver(full);
    if (!full->isPreview)
        return;
    const auto showProgress = [&](double share) {
        const std::shared_ptr<Rendering> partial = recolour(*full, state);
        partial->isPreview = true;
        partial->shareDone = share;
        deliver(partial);
    };
    full->job->complete({{stop, showProgress},
                         full->solution.processor == Processor::Gpu ? Backend::Auto : Backend::Cpu,
                         true});
    deliver(recolour(*full, state));
}

std::shared_ptr<const Rendering> Renderer::renderReduced(const SceneState& state, const Screen& screen,
                                                         int reduction, const std::stop_token& stop) {
    throwIfCancelled(stop);
    const Stopwatch stopwatch;
    const int height = divideRoundingUp(screen.canvas.height(), reduction);
    const QSize size(divideRoundingUp(screen.canvas.width() * height, screen.canvas.height()), height);
    auto rendering = std::make_shared<Rendering>(
        Rendering{state, screen, state.plan(Purpose::Window, size, {{stop}, screen.backend(), true})});
    rendering->isPreview = reduction > 1 || !rendering->job->isComplete();
    Milliseconds& fullCost = m_fullCost[state.scene];
    try {

        rendering->solution = m_engine.solve(rendering->job->workload(), screen.backend(), stop);
    } catch (const Cancelled&) {
        fullCost = std::max(fullCost, stopwatch.elapsed() * reduction * reduction);
        throw;
    }
    finish(*rendering);
    if (!rendering->solution.wasFirstCall)
        fullCost = stopwatch.elapsed() * reduction * reduction;
    return rendering;
}

std::shared_ptr<Rendering> Renderer::recolour(const Rendering& earlier, const SceneState& state) {
    auto rendering =
        std::make_shared<Rendering>(Rendering{state, earlier.screen, earlier.job, earlier.solution});
    finish(*rendering);
    return rendering;
}

TextureSource Renderer::hostPixelsOf(const Picture& picture) {
    for (const TextureSource& last : m_lastTextures) {
        if (!last.pixels.isNull() && last.picture.looksLike(picture))
            return last;
    }
    const Stopwatch stopwatch;
    const Stream stream = picture.values.memory() == Memory::Device ? m_engine.uploads().stream() : Stream();
    return {colourPicture(picture, stream), picture, stopwatch.elapsed()};
}

void Renderer::finish(Rendering& rendering) {
    rendering.presentation = rendering.job->present(rendering.solution.results, rendering.state.settings);
    const bool onGpu = rendering.solution.processor == Processor::Gpu;
    Frame& frame = rendering.frame;
    frame = {.panes = rendering.presentation.panes,
             .marks = rendering.presentation.marks,
             .endless = rendering.state.scene->navigator() != nullptr,
             .path = onGpu ? rendering.screen.path : DisplayPath::Cpu};
    for (const Pane& pane : frame.panes) {
        Picture picture = pane.picture.reducedTo(rendering.screen.largestTexture);
        if (onGpu)
            picture = picture.onDevice(m_engine.uploads());
        frame.textures.push_back(frame.path == DisplayPath::Interop ? TextureSource{.picture = picture}
                                                                    : hostPixelsOf(picture));
    }
    m_lastTextures = frame.textures;
    if (onGpu) {
        m_engine.uploads().stream().wait();
        m_engine.uploads().dropUnused();
    }
}

} // namespace warpscope
