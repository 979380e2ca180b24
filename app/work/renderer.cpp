#include "app/work/renderer.h"

#include "app/kernels/kernel_job.h"
#include "app/work/worker.h"
#include "compute/core/error.h"

namespace warpscope {
namespace {

constexpr Milliseconds frameTime{14};
// If the full picture takes less than this, no further preview is rendered.
constexpr Milliseconds shortWait{250};
constexpr Milliseconds restBeforeRefining{120};
constexpr Milliseconds quickToRefine{1500};
constexpr int coarsestPreview = 16;

} // namespace

void Renderer::render(const SceneState& state, const Screen& screen, const Progress& progress,
                      const Deliver& deliver) {
    if (state.kernel) {
        renderKernel(state, screen, progress, deliver);
        return;
    }
    if (state.part<CanvasFilling>()) {
        renderWithPreviews(state, screen, progress, deliver);
        return;
    }
    const std::shared_ptr<const Rendering> full = renderPass(state, screen, {}, progress);
    deliver(full);
    if (!full->isPreview)
        return;
    const auto showProgress = [&](double share) {
        const std::shared_ptr<Rendering> partial = recolour(*full, state);
        partial->isPreview = true;
        partial->shareDone = share;
        deliver(partial);
    };
    full->job->part<Progressive>()->complete({{progress.stop, showProgress}, full->run.backend(), true});
    deliver(recolour(*full, state));
}

std::shared_ptr<const Rendering> Renderer::renderWhole(const SceneState& state, const Screen& screen,
                                                       const Progress& progress) {
    std::shared_ptr<const Rendering> rendering = renderPass(state, screen, {}, progress);
    if (!rendering->isPreview)
        return rendering;
    rendering->job->part<Progressive>()->complete({progress, rendering->run.backend()});
    return recolour(*rendering, state);
}

void Renderer::renderWithPreviews(const SceneState& state, const Screen& screen, const Progress& progress,
                                  const Deliver& deliver) {
    int reduction = firstReduction(state, screen);
    m_isMoving = true;
    for (; reduction > 1; reduction = m_fullCost < shortWait ? 1 : reduction / 2)
        deliver(renderPass(state, screen, {reduction, true}, progress));
    const std::shared_ptr<Rendering> draft = renderPass(state, screen, {1, true}, progress);
    using enum CanvasFilling::Refinement;
    const auto refinement = state.part<CanvasFilling>()->refinement(state.settings);
    draft->isPreview = refinement == Always || (refinement == IfQuick && m_fullCost < quickToRefine);
    deliver(draft);
    if (draft->isPreview) {
        rest(restBeforeRefining, progress.stop);
        deliver(renderPass(state, screen, {}, progress));
    }
    m_isMoving = false;
}

// The emulator's picture comes first, as a preview. The trials and the GPU follow.
void Renderer::renderKernel(const SceneState& state, const Screen& screen, const Progress& progress,
                            const Deliver& deliver) {
    const WorkContext context{progress, screen.backend(), true};
    auto job = std::static_pointer_cast<const KernelJob>(state.plan(screen.canvas, context));
    for (;; job = job->completed(context)) {
        const auto rendering = std::make_shared<Rendering>(
            Rendering{state, screen, job, {job->check().results(), context.processor()}});
        rendering->isPreview = !job->check().isComplete;
        finish(*rendering);
        deliver(rendering);
        if (!rendering->isPreview)
            return;
    }
}

int Renderer::firstReduction(const SceneState& state, const Screen& screen) const {
    const auto* camera = state.part<CameraControl>();
    // After a jump to an unrelated view, the last picture's cost predicts nothing.
    if (!m_lastDrafted || m_lastDrafted->scene != state.scene ||
        (!m_isMoving && camera && !camera->placement(m_lastDrafted->settings, state.settings)))
        return coarsestPreview;
    // A small picture leaves most of a GPU idle, so an even smaller one would be no faster.
    const double coarsest =
        screen.path != DisplayPath::Cpu && m_fullCost < quickToRefine ? 4 : coarsestPreview;
    return static_cast<int>(std::clamp(
        std::ceil(std::sqrt(m_fullCost / std::max(frameTime, std::min(m_planningCost, 4 * frameTime)))), 1.0,
        coarsest));
}

std::shared_ptr<Rendering> Renderer::renderPass(const SceneState& state, const Screen& screen, Pass pass,
                                                const Progress& progress) {
    throwIfCancelled(progress.stop);
    const int height = divideRoundingUp(screen.canvas.height(), pass.reduction);
    const QSize size(divideRoundingUp(screen.canvas.width() * height, screen.canvas.height()), height);
    const Stopwatch planning;
    const auto job = state.plan(size, {progress, screen.backend(), true}, [&](const Request& request) {
        return pass.isDraft ? state.part<CanvasFilling>()->planDraft(request) : state.scene->plan(request);
    });
    auto rendering = std::make_shared<Rendering>(Rendering{state, screen, job});
    const auto* progressive = job->part<Progressive>();
    rendering->isPreview = pass.reduction > 1 || (progressive && !progressive->isComplete());
    if (pass.isDraft && (!m_lastDrafted || m_lastDrafted->settings != state.settings)) {
        m_planningCost = planning.elapsed();
        m_lastDrafted = state;
    }

    const Stopwatch running;
    const auto atFullResolution = [&] { return running.elapsed() * pass.reduction * pass.reduction; };
    try {
        rendering->run = m_runner.run(rendering->job->workload(), kernelIn(state.settings), screen.backend(),
                                      progress.stop);
    } catch (const Cancelled&) {
        if (pass.isDraft)
            m_fullCost = std::max(m_fullCost, atFullResolution());
        throw;
    }
    finish(*rendering);
    if (pass.isDraft)
        m_fullCost = atFullResolution();
    return rendering;
}

std::shared_ptr<Rendering> Renderer::recolour(const Rendering& earlier, const SceneState& state) {
    auto rendering = std::make_shared<Rendering>(Rendering{state, earlier.screen, earlier.job, earlier.run});
    finish(*rendering);
    return rendering;
}

TextureSource Renderer::hostPixelsOf(const Picture& picture) {
    for (const TextureSource& last : m_lastTextures) {
        if (!last.pixels.isNull() && last.picture.looksLike(picture))
            return last;
    }
    const Stopwatch stopwatch;
    const Stream stream = picture.values.memory() == Memory::Device ? m_runner.uploads().stream() : Stream();
    return {colourPicture(picture, stream), picture, stopwatch.elapsed()};
}

void Renderer::finish(Rendering& rendering) {
    rendering.presentation =
        rendering.state.present(*rendering.job, rendering.run.results, rendering.run.processor);
    const bool onGpu = rendering.run.processor == Processor::Gpu;
    const auto* camera = rendering.state.part<CameraControl>();
    Frame& frame = rendering.frame;
    frame = {.panes = rendering.presentation.panes,
             .marks = rendering.presentation.marks,
             .isUnbounded = camera && camera->isActive(rendering.state.settings),
             .path = onGpu ? rendering.screen.path : DisplayPath::Cpu};
    for (const Pane& pane : frame.panes) {
        // A picture that is computed at the canvas's size already fits in a texture.
        Picture picture = rendering.state.part<CanvasFilling>()
                              ? pane.picture
                              : pane.picture.reducedTo(rendering.screen.largestTexture);
        if (onGpu)
            picture = picture.onDevice(m_runner.uploads());
        frame.textures.push_back(frame.path == DisplayPath::Interop ? TextureSource{.picture = picture}
                                                                    : hostPixelsOf(picture));
    }
    m_lastTextures = frame.textures;
    if (onGpu) {
        m_runner.uploads().stream().wait();
        m_runner.uploads().dropUnused();
    }
}

} // namespace warpscope
