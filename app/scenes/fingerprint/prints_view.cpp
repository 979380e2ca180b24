#include "app/files/images/png_file.h"
#include "app/model/colours.h"
#include "app/scenes/common/palettes.h"
#include "app/scenes/fingerprint/fingerprint_job.h"
#include "app/scenes/fingerprint/volume_layers.h"

#include <cmath>

namespace warpscope {
namespace {

using namespace fingerprint;

// In the order of VolumeLayers::Maps, which is also that of the panes.
const QStringList mapNames{"surface", "internal", "pores", "en-face"};
constexpr int bscanNumber = 4;

class PrintsView : public FingerprintJob, public Progressive {
public:
    PrintsView(const Plan& plan, std::shared_ptr<VolumeLayers> volumeLayers, int endFrame)
        : FingerprintJob(plan, spectraWorkload(plan.frame.values, plan.frameOptions)),
          m_layers(std::move(volumeLayers)), m_endFrame(endFrame) {}

    Workload wholeWorkload() const override { return m_layers->workload(scan(), surroundings()); }
    bool isComplete() const override { return m_layers->framesDone() >= m_endFrame; }
    void complete(const WorkContext& context) const override {
        m_layers->advance(scan(), *plan().cache, m_endFrame, context);
    }

    Presentation present(const Results& results, const Settings& settings) const override {
        Pane bscan = bscanPane(results[0], settings);
        Presentation presentation = basics(ScanView::Prints, settings, &bscan);
        const VolumeLayers::Maps maps = m_layers->maps(surroundings());
        const QRectF cells[] = {
            {0, 0, 0.5, 0.48}, {0.5, 0, 0.5, 0.48}, {0.68, 0.48, 0.32, 0.26}, {0.68, 0.74, 0.32, 0.26}};
        const int line = shownLine(settings);
        for (int map = 0; map < mapNames.size(); ++map) {
            presentation.panes.push_back(mapPane(maps, map));
            presentation.panes.back().cell = cells[map];
            presentation.marks.push_back(
                {map, QRectF(0, plan().frame.number + 0.5, scan().lines(), 0), Mark::Style::Guide});
            presentation.marks.push_back(
                {map, QRectF(line, plan().frame.number, 1, 1), Mark::Style::Outline});
            if (m_endFrame < scan().frames())
                presentation.marks.push_back(
                    {map, QRectF(0, m_endFrame, scan().lines(), scan().frames() - m_endFrame),
                     Mark::Style::Blank});
        }
        bscan.cell = {0, 0.48, 0.68, 0.52};
        bscan.cameraGroup = 1;
        presentation.panes.push_back(bscan);
        const int saved = savedMap(settings);
        presentation.mainPane = saved < 0 ? bscanNumber : saved;
        presentation.marks.push_back(
            {bscanNumber, QRectF(line + 0.5, 0, 0, bscan.size().height()), Mark::Style::Guide});
        if (settings[keys::depth])
            presentation.marks.push_back(
                {bscanNumber, QRectF(0, *settings[keys::depth], scan().lines(), settings[keys::slab])});
        addLayers(presentation);
        presentation.hints.featured = keys::depth;
        if (!isComplete())
            presentation.notes << tr("The prints are up to date for %1 of %2 frames.")
                                      .arg(m_layers->framesDone())
                                      .arg(scan().frames());
        if (plan().processing.pitchMicrons.isEmpty())
            presentation.notes << tr(
                "Give the line pitch to get a scale bar, and prints saved at their true size.");
        return presentation;
    }

    Inspection inspect(const Results& results, const Settings& settings,
                       const PanePoint& point) const override {
        if (point.pane == bscanNumber) {
            return {.text = bscanText(results[0], point),
                    .onClick = {keys::line.to(point.x()),
                                keys::depth.to(std::max(0, point.y() - settings[keys::slab] / 2))}};
        }
        const Array findings = m_layers->findingsOf(point.y()).slice(point.x(), 1);
        const QString layers = std::isnan(findings.at(SurfaceDepth)) ? tr("no skin found")
                                                                     : tr("surface at bin %1, junction at %2")
                                                                           .arg(findings.at(SurfaceDepth))
                                                                           .arg(findings.at(JunctionDepth));
        const double value =
            m_layers->maps(surroundings()).values[point.pane].slice(point.y(), 1).at(point.x());
        return {.text = tr("frame %1, line %2 · %3 dB · %4")
                            .arg(point.y())
                            .arg(point.x())
                            .arg(value, 0, 'f', 1)
                            .arg(layers),
                .onClick = {keys::frame.to(point.y()), keys::line.to(point.x())}};
    }

    std::vector<Writer> writers(const Results& results) const override {
        std::vector<Writer> all;
        const auto add = [&](const QString& key, int map) {
            const auto pane = [=, this] { return mapPane(m_layers->maps(surroundings()), map); };
            all.push_back(Writer::ofNumbers(key, [=] { return NpyArray{pane().picture.values}; }));
            all.push_back(Writer::ofPng(key, [=](QIODevice& device) {
                writePng(colourPicture(pane().picture), pane().micronsPerPixel, device);
            }));
        };
        for (int map = 0;
             const QString key : {keys::saveSurface, keys::saveInternal, keys::savePores, keys::saveEnFace})
            add(key, map++);
        if (const int saved = savedMap(plan().settings); saved >= 0)
            add(outKey, saved);
        std::ranges::copy(FingerprintJob::writers(results), std::back_inserter(all));
        return all;
    }

private:
    // −1 if the stage is not a map.
    static int savedMap(const Settings& settings) {
        return static_cast<int>(mapNames.indexOf(settings.text(keys::stage)));
    }

    // Ridges are about 0.5 mm apart. If the pitch is unknown, assume that the scan spans one fingertip.
    Surroundings surroundings() const {
        const auto radius = [&](double pitch) {
            return static_cast<int>(
                std::clamp(pitch > 0 ? 650 / pitch : scan().lines() / 14.0, 10.0, 1000.0));
        };
        return {radius(plan().processing.pitchMicrons.width()),
                radius(plan().processing.pitchMicrons.height())};
    }

    Pane mapPane(const VolumeLayers::Maps& maps, int map) const {
        const Settings& settings = plan().settings;
        const QString titles[] = {tr("Surface print"), tr("Internal print"), tr("Sweat pores"),
                                  !settings[keys::depth]
                                      ? tr("En face, all depths")
                                      : tr("En face, from bin %1").arg(*settings[keys::depth])};
        return {.title =
                    scan().isSimulated() && map < 2 ? tr("%1 (simulated)").arg(titles[map]) : titles[map],
                .picture = {maps.values[map], PixelGrid::interleaved(scan().lines(), scan().frames()),
                            Shading::Ramp, maps.ranges[map], paletteNamed(map == 2 ? "ice" : "grey")},
                .micronsPerPixel = plan().processing.pitchMicrons};
    }

    void addLayers(Presentation& presentation) const {
        const Array findings = m_layers->findingsOf(plan().frame.number);
        for (const auto& [layer, colour] :
             {std::pair(SurfaceDepth, theme::accent), std::pair(JunctionDepth, theme::good)}) {
            Mark mark{.pane = bscanNumber, .style = Mark::Style::Dots, .colour = colour};
            for (int line = 0; line < scan().lines(); ++line) {
                if (const double depth = findings.at(line * FindingsPerLine + layer); !std::isnan(depth))
                    mark.points.append({line + 0.5, depth});
            }
            presentation.marks.push_back(mark);
        }
    }

    std::shared_ptr<VolumeLayers> m_layers;
    int m_endFrame;
};

} // namespace

std::shared_ptr<const Job> planPrintsView(const FingerprintJob::Plan& plan, const WorkContext& context) {
    const Scan& scan = *plan.scan;
    const Settings& settings = plan.settings;
    Options options = plan.processing.options;
    options.depths = std::min(options.measuredDepths(), mostLayerDepths);
    LayerOptions layers{settings[keys::epidermis][0], settings[keys::epidermis][1]};
    if (settings[keys::depth]) {
        layers.enFaceTop = *settings[keys::depth];
        layers.enFaceThickness = settings[keys::slab];
    }
    checkLayerOptions(layers, options.depths);

    // A live scan starts blank, and shows only the frames that have arrived.
    const bool live = settings[keys::play];
    const std::shared_ptr<VolumeLayers> earlier =
        live ? nullptr : plan.cache->volumeLayers.last().value_or(nullptr);
    const auto volumeLayers = plan.cache->volumeLayers.get({options, layers, live, kernelIn(settings)}, [&] {
        return std::make_shared<VolumeLayers>(scan, options, layers, kernelIn(settings), earlier.get());
    });
    const int endFrame = live ? plan.frame.number + 1 : scan.frames();
    if (volumeLayers->framesDone() > endFrame)
        volumeLayers->clear();
    if (volumeLayers->framesDone() == endFrame - 1)
        volumeLayers->advance(scan, *plan.cache, endFrame, context);
    return std::make_shared<PrintsView>(plan, volumeLayers, endFrame);
}

} // namespace warpscope
