#include "app/scenes/fingerprint/volume_layers.h"

#include "compute/fingerprint/skin/surfaces.h"

#include <cstring>

namespace warpscope {

std::shared_ptr<VolumeLayers> VolumeLayers::of(const Scan& scan, ScanCache& cache, const Recipe& recipe,
                                               int depths) {
    std::shared_ptr<VolumeLayers> earlier = cache.layers();
    if (earlier && earlier->m_recipe == recipe && earlier->m_framesBefore == scan.framesBefore() &&
        earlier->m_findings.extent(0) == scan.frames())
        return earlier;
    auto layers = std::make_shared<VolumeLayers>(scan, recipe, depths);
    if (earlier && !recipe.isPlayback)
        layers->takeOver(*earlier);
    cache.keepLayers(layers);
    return layers;
}

VolumeLayers::VolumeLayers(const Scan& scan, Recipe recipe, int depths)
    : m_recipe(std::move(recipe)), m_framesBefore(scan.framesBefore()),
      m_findings(ElementType::Float32, {scan.frames(), scan.lines(), fingerprint::FindingsPerLine}) {
    if (m_recipe.voxels)
        m_voxels = Array(ElementType::UInt8, m_recipe.voxels->shapeOf({scan.frames(), scan.lines(), depths}));
    clear();
}

void VolumeLayers::takeOver(const VolumeLayers& earlier) {
    const std::scoped_lock lock(earlier.m_mutex);
    const std::int64_t moved = m_framesBefore - earlier.m_framesBefore;
    const bool isSameVolume = moved == 0 && earlier.m_isDone.size() == m_isDone.size();
    const bool earlierHasAllVoxels =
        earlier.m_hasAllVoxels || std::ranges::count(earlier.m_isDone, false) == 0;
    const bool hasSameBscans =
        earlier.m_recipe.pipeline == m_recipe.pipeline && earlier.m_recipe.kernel == m_recipe.kernel;
    if (isSameVolume && hasSameBscans && m_recipe.voxels && earlier.m_recipe.voxels == m_recipe.voxels &&
        earlierHasAllVoxels) {
        m_voxels = earlier.m_voxels;
        m_hasAllVoxels = true;
    }
    const bool staysDone =
        hasSameBscans && earlier.m_recipe.layers == m_recipe.layers && (!m_recipe.voxels || m_hasAllVoxels);
    const std::int64_t end = std::min(std::ssize(m_isDone), std::ssize(earlier.m_isDone) - moved);
    for (std::int64_t frame = std::max<std::int64_t>(0, -moved); frame < end; ++frame) {
        std::ranges::copy(earlier.m_findings.slice(frame + moved, 1).values<float>(),
                          m_findings.slice(frame, 1).data<float>());
        m_isDone[frame] = staysDone && earlier.m_isDone[frame + moved];
    }
    if (isSameVolume && !staysDone)
        m_inherited = earlier.m_maps.last().value_or(earlier.m_inherited);
}

void VolumeLayers::clear() {
    const std::scoped_lock lock(m_mutex);
    std::ranges::fill(m_findings.values<float>(), NAN);
    m_isDone.assign(m_findings.extent(0), false);
    m_inherited.reset();
    ++m_revision;
}

void VolumeLayers::advance(const Scan& scan, ScanCache& cache, int end, const WorkContext& context) {
    std::unique_lock lock(m_mutex);
    std::vector<int> pending;
    for (int frame = 0; frame < end; ++frame) {
        if (!m_isDone[frame])
            pending.push_back(frame);
    }
    lock.unlock();
    cache.stream(scan, pending,
                 {.pipeline = m_recipe.pipeline,
                  .layers = m_recipe.layers,
                  .voxels = m_hasAllVoxels ? std::nullopt : m_recipe.voxels,
                  .variant = m_recipe.kernel,
                  .take = std::bind_front(&VolumeLayers::keep, this),
                  .report = [&](int) { context.report(1.0 * framesDone() / end); }},
                 context);
}

void VolumeLayers::keep(const fingerprint::ProcessedFrame& frame) {
    // Nobody reads a frame's voxels until it is done, so this long copy needs no lock.
    if (m_recipe.voxels && !m_hasAllVoxels && frame.number % m_recipe.voxels->frameStep == 0) {
        const Array place = m_voxels.slice(frame.number / m_recipe.voxels->frameStep, 1);
        if (frame.result.isNull())
            std::memset(place.bytes(), 0, place.byteCount());
        else
            std::memcpy(place.bytes(), frame.voxels.bytes(), place.byteCount());
    }
    const std::scoped_lock lock(m_mutex);
    const auto place = m_findings.slice(frame.number, 1).values<float>();
    if (frame.result.isNull())
        std::ranges::fill(place, NAN);
    else
        std::ranges::copy(frame.result.values<float>(), place.begin());
    m_isDone[frame.number] = true;
    m_inherited.reset();
    ++m_revision;
}

int VolumeLayers::framesDone() const {
    const std::scoped_lock lock(m_mutex);
    return static_cast<int>(std::ranges::count(m_isDone, true));
}

std::shared_ptr<const SkinMaps> VolumeLayers::maps(const fingerprint::PrintOptions& options) {
    const std::scoped_lock lock(m_mutex);
    if (m_inherited)
        return m_inherited;
    return m_maps.get({m_revision, options},
                      [&] { return std::make_shared<const SkinMaps>(m_findings, options); });
}

Array VolumeLayers::slowAxisCut(int line, int twoWayShift) const {
    const fingerprint::VoxelGrid& grid = *m_recipe.voxels;
    const std::int64_t lines = m_voxels.extent(1);
    const std::int64_t depths = m_voxels.extent(2);
    const auto perByte = static_cast<float>((grid.bright - grid.dark) / 256);
    const auto dark = static_cast<float>(grid.dark) + perByte / 2;
    Array cut(ElementType::Float32, {m_voxels.extent(0), depths});
    const std::scoped_lock lock(m_mutex);
    for (std::int64_t row = 0; row < cut.extent(0); ++row) {
        const std::int64_t frame = row * grid.frameStep;
        const std::int64_t recorded =
            fingerprint::recordedLine(frame, line, m_findings.extent(1), twoWayShift);
        const std::uint8_t* bytes = m_voxels.data<std::uint8_t>() +
                                    (row * lines + std::min(recorded / grid.lineStep, lines - 1)) * depths;
        float* values = cut.data<float>() + row * depths;
        const bool isKnown = m_hasAllVoxels || m_isDone[frame];
        for (std::int64_t z = 0; z < depths; ++z)
            values[grid.reversesDepth ? depths - 1 - z : z] = isKnown ? dark + perByte * bytes[z] : dark;
    }
    return cut;
}

} // namespace warpscope
