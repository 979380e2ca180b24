#include "app/scenes/fingerprint/volume_layers.h"
#include "app/scenes/common/quantile.h"
#include "compute/fingerprint/streamed.h"

#include <cmath>

namespace warpscope {
namespace {

using fingerprint::FindingsPerLine;

// The range without the fraction `leftOut` at each end, estimated from a subsample.
ValueRange usualRange(const Array& map, double leftOut) {
    std::vector<float> values;
    for (std::int64_t i = 0, step = map.count() / 20'000 | 1; i < map.count(); i += step) {
        if (std::isfinite(map.data<float>()[i]))
            values.push_back(map.data<float>()[i]);
    }
    if (values.empty())
        return {0, 1};
    return {quantileOf(values, leftOut), quantileOf(values, 1 - leftOut)};
}

} // namespace

VolumeLayers::VolumeLayers(const Scan& scan, fingerprint::Options options,
                           const fingerprint::LayerOptions& layers, std::string kernel,
                           const VolumeLayers* earlier)
    : m_options(std::move(options)), m_layers(layers), m_kernel(std::move(kernel)),
      m_findings(ElementType::Float32, {scan.frames(), scan.lines(), FindingsPerLine}) {
    clear();
    if (!earlier)
        return;
    const std::scoped_lock lock(earlier->m_mutex);
    std::ranges::copy(earlier->m_findings.values<float>(), m_findings.data<float>());
    m_inherited = earlier->m_maps.last() ? earlier->m_maps.last() : earlier->m_inherited;
}

Workload VolumeLayers::workload(const Scan& scan, fingerprint::Surroundings surroundings) const {
    using enum fingerprint::Print;
    return streamedPrintsWorkload(scan.spectra().volume, m_options, m_layers, surroundings,
                                  {Surface, Internal, Pores});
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
    const auto keep = [this](int frame, const Array& findings, const std::string&) {
        const std::scoped_lock keeping(m_mutex);
        const auto place = m_findings.slice(frame, 1).values<float>();
        if (findings.isNull())
            std::ranges::fill(place, NAN);
        else
            std::ranges::copy(findings.values<float>(), place.begin());
        m_isDone[frame] = true;
        m_inherited.reset();
        ++m_revision;
    };
    cache.stream(scan, pending,
                 {.options = m_options,
                  .layers = m_layers,
                  .variant = m_kernel,
                  .take = keep,
                  .report = [&](int) { context.report(1.0 * framesDone() / end); }},
                 context);
}

int VolumeLayers::framesDone() const {
    const std::scoped_lock lock(m_mutex);
    return static_cast<int>(std::ranges::count(m_isDone, true));
}

Array VolumeLayers::findingsOf(int frame) const {
    Array findings(ElementType::Float32, {m_findings.extent(1), FindingsPerLine});
    const std::scoped_lock lock(m_mutex);
    std::ranges::copy(m_findings.slice(frame, 1).values<float>(), findings.data<float>());
    return findings;
}

VolumeLayers::Maps VolumeLayers::maps(fingerprint::Surroundings surroundings) {
    const std::scoped_lock lock(m_mutex);
    if (m_inherited)
        return *m_inherited;
    return m_maps.get({m_revision, surroundings.lines, surroundings.frames}, [&] {
        Maps maps;
        for (int print = 0; print < 3; ++print)
            maps.values[print] =
                developPrint(m_findings, static_cast<fingerprint::Print>(print), surroundings);
        maps.values[3] = Array(maps.values[0].layout());
        for (const float* line = m_findings.data<float>(); float& value : maps.values[3].values<float>()) {
            value = line[fingerprint::EnFaceBand];
            line += FindingsPerLine;
        }
        for (int map = 0; map < 4; ++map)
            maps.ranges[map] = usualRange(maps.values[map], map < 2 ? 0.015 : 0.003);
        return maps;
    });
}

} // namespace warpscope
