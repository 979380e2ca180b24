#include "app/scenes/fingerprint/views/skin_job.h"

#include "app/files/images/png_file.h"
#include "app/scenes/common/palettes.h"
#include "app/scenes/fingerprint/contrast.h"
#include "compute/fingerprint/skin/map_filters.h"
#include "compute/timing/run.h"

namespace warpscope {
namespace {

using namespace fingerprint;

constexpr double micronsPerInch = 25'400;

// The rest of the card is left to the picture, the timing and other programs.
std::int64_t mostVoxels(const Settings& settings, const WorkContext& context) {
    constexpr std::int64_t usual = 256'000'000;
    const std::int64_t wanted = settings[keys::voxels] ? std::llround(*settings[keys::voxels] * 1e6) : usual;
    return context.processor() == Processor::Gpu ? std::min(wanted, gpuInfo().memoryBytes / 4) : wanted;
}

// The bytes cover more than the automatic contrast, so that changing it needs no new voxels. The CPU measures
// it, so that they are the same on every back end.
VoxelGrid voxelGridFor(const FingerprintJob::Plan& plan, const Pipeline& pipeline, int depths,
                       const WorkContext& context) {
    const Scan& scan = *plan.scan;
    const Orientation orientation = plan.processing.orientation;
    const auto key =
        std::tuple(pipeline, scan.framesBefore() + scan.middleFrame().number, orientation.isInverted);
    const ValueRange contrast = plan.cache->contrast.get(key, [&] {
        const Array bscan =
            compute(bscanWorkload(scan.middleFrame().values, pipeline), Processor::Cpu, context.stop).front();
        return automaticContrast(bscan, depths, !scan.isBscans(), orientation.isInverted);
    });
    VoxelGrid grid =
        VoxelGrid::within(mostVoxels(plan.settings, context), {scan.frames(), scan.lines(), depths});
    const double margin = voxelMargin * (contrast.high - contrast.low);
    grid.dark = contrast.low - margin;
    grid.bright = contrast.high + margin;
    if (orientation.isInverted)
        std::swap(grid.dark, grid.bright);
    grid.reversesDepth = orientation.depthRunsUp;
    return grid;
}

bool isPrint(SkinMap map) {
    return map <= SkinMap::EnFace;
}

} // namespace

std::shared_ptr<VolumeLayers> layersFor(const FingerprintJob::Plan& plan, bool withVoxels,
                                        const WorkContext& context) {
    const Scan& scan = *plan.scan;
    const Settings& settings = plan.settings;
    VolumeLayers::Recipe recipe{.pipeline = plan.processing.pipelineWith(plan.processing.options),
                                .layers = layerOptionsIn(settings, plan.processing.orientation),
                                .kernel = kernelIn(settings),
                                .isPlayback = settings[keys::play] && !scan.recording()};
    int depths = plan.processing.depths;
    if (recipe.pipeline.spectra)
        depths = recipe.pipeline.spectra->depths = std::min(depths, mostLayerDepths);
    checkLayerOptions(recipe.layers, depths);
    if (withVoxels)
        recipe.voxels = voxelGridFor(plan, recipe.pipeline, depths, context);
    return VolumeLayers::of(scan, *plan.cache, recipe, depths);
}

// Ridges are about 0.5 mm apart. If the pitch is unknown, assume that the scan spans one fingertip.
PrintOptions printOptionsFor(const FingerprintJob::Plan& plan) {
    const double lines = plan.scan->lines();
    const auto radius = [&](double pitch) {
        // Samples this far apart cannot show a ridge, so they are not compared with each other.
        if (pitch > 400)
            return 0;
        return static_cast<int>(
            std::clamp(pitch > 0 ? 650 / pitch : std::max(lines / 14, 20.0), 10.0, 1000.0));
    };
    const auto blur = [&](double pitch) {
        return pitch > 400 ? 0
                           : plan.settings[keys::despeckle] *
                                 std::clamp(pitch > 0 ? 25 / pitch : std::min(lines / 400, 2.0), 0.7, 20.0);
    };
    const QSizeF pitch = plan.processing.pitchMicrons;
    const std::optional<int> shift = plan.settings[keys::flipShift];
    return {.surroundingLines = std::max(radius(pitch.width()), 10),
            .surroundingFrames = radius(pitch.height()),
            .blurLines = blur(pitch.width()),
            .blurFrames = blur(pitch.height()),
            .twoWayShift = shift || plan.settings[keys::flip] ? shift : 0,
            .depthRunsUp = plan.processing.orientation.depthRunsUp};
}

std::optional<SkinMap> savedMapIn(const Settings& settings) {
    const int map = static_cast<int>(settings[keys::stage]) - static_cast<int>(SavedStage::Surface);
    return map >= 0 && map < skinMapCount ? std::optional(SkinMap(map)) : std::nullopt;
}

std::shared_ptr<const SkinMaps> SkinJob::maps() const {
    return m_layers->maps(printOptionsFor(plan()));
}

Pane SkinJob::mapPane(const SkinMaps& maps, SkinMap map) const {
    const Settings& settings = plan().settings;
    const QString titles[skinMapCount] = {tr("Surface print"),
                                          tr("Internal print"),
                                          tr("Sweat pores"),
                                          !settings[keys::depth]
                                              ? tr("En face, all depths")
                                              : tr("En face, from bin %1").arg(*settings[keys::depth]),
                                          tr("Surface depth"),
                                          tr("Junction depth"),
                                          tr("Thickness, bins"),
                                          tr("Confidence")};
    const int number = static_cast<int>(map);
    const bool hasRidges = map <= SkinMap::Internal;
    static const Array whiteToBlack = makePalette(sampleGradient({{255, 255, 255}, {0, 0, 0}}, false, 256));
    const Array palette = hasRidges && settings[keys::darkRidges] ? whiteToBlack
                          : map == SkinMap::Pores                 ? paletteNamed("ice")
                                                  : paletteNamed(isPrint(map) ? "grey" : "ember");
    return {.title =
                scan().isSimulated() && hasRidges ? tr("%1 (simulated)").arg(titles[number]) : titles[number],
            .picture = {maps[map], PixelGrid::interleaved(scan().lines(), scan().frames()), Shading::Ramp,
                        maps.ranges[number], palette},
            .micronsPerPixel = plan().processing.pitchMicrons};
}

void SkinJob::describeSkin(Presentation& presentation, const SkinMaps& maps) const {
    const auto shareText = [&](std::int64_t lines) {
        const double share = 100.0 * static_cast<double>(lines) /
                             static_cast<double>(std::max<std::int64_t>(1, maps.processedLines));
        return tr("%1 (%2%)")
            .arg(countText(lines), QString::number(share, 'f', share > 0 && share < 10 ? 1 : 0));
    };
    // A saved depth map has exactly this many NaNs.
    const qint64 withoutSkin = savedMapIn(plan().settings) == SkinMap::JunctionDepth
                                   ? maps.linesWithoutJunction
                                   : maps.linesWithoutSkin;
    const bool hasJunction = maps.linesWithoutJunction < maps.processedLines;
    const double microns = maps.thickness * plan().processing.micronsPerBin;
    const Orientation orientation = plan().processing.orientation;
    const Figure figures[] = {
        {"lines_without_skin", tr("Lines without skin"), withoutSkin, shareText(withoutSkin)},
        Figure::count("lines_without_junction", {}, maps.linesWithoutJunction),
        {"confidence", maps.showsSkin() ? tr("Confidence") : QString(), maps.confidence,
         QString::number(maps.confidence, 'f', 2)},
        {"thickness_bins", hasJunction ? tr("Epidermis") : QString(),
         hasJunction ? maps.thickness : QJsonValue(),
         microns > 0 ? tr("%1 bins, %2 µm").arg(std::round(maps.thickness)).arg(roundedText(microns))
                     : tr("%1 bins").arg(std::round(maps.thickness))},
        {"cover_glass", maps.hasGlass ? tr("Cover glass") : QString(), maps.hasGlass, tr("found")},
        {"flip_shift", printOptionsFor(plan()).twoWayShift != 0 ? tr("Two-way shift") : QString(),
         maps.twoWayShift, tr("%1 lines").arg(maps.twoWayShift)},
        {"depth_direction", {}, orientation.depthRunsUp ? "up" : "down"},
        {"polarity", {}, orientation.isInverted ? "dark" : "bright"}};
    std::ranges::copy(figures, std::back_inserter(presentation.figures));
    presentation.hints.resolved.insert({keys::flipShift.to(maps.twoWayShift)});

    // Warnings come first, because the window shortens a long list of notes.
    QStringList warnings;
    if (maps.processedLines > 0 && !maps.showsSkin()) {
        warnings << tr(
            "No skin was found, so there is no print. If the B-scan shows a finger, check its sharpness, "
            "--depth-direction and --epidermis.");
    } else if (maps.processedLines > 0) {
        if (maps.linesWithoutSkin > 0)
            warnings << tr("Lines without skin: %1. The window masks them in violet.")
                            .arg(shareText(maps.linesWithoutSkin));
        if (const std::int64_t lines = maps.linesWithoutJunction - maps.linesWithoutSkin; lines > 0)
            warnings
                << tr("Lines with a surface but no junction: %1. Check --epidermis.").arg(shareText(lines));
        if (maps.confidence < 0.35)
            warnings << tr("The layers are faint, and may not be skin. Look at them in the B-scan.");
    }
    presentation.notes = warnings + presentation.notes;
    if (const auto& grid = m_layers->recipe().voxels; grid && grid->isReduced())
        presentation.notes
            << tr("The volume is large, so the 3-D view and the slow-axis cut use %1 voxels (--voxels).")
                   .arg(shapeText(m_layers->voxels().shape()).c_str());
}

Pane SkinJob::savedPane(SkinMap map) const {
    Pane pane = mapPane(*maps(), map);
    const std::optional<int> dpi = plan().settings[keys::dpi];
    if (!dpi || !isPrint(map))
        return pane;
    const QSizeF pitch = plan().processing.pitchMicrons;
    const double microns = micronsPerInch / *dpi;
    const auto pixels = [&](int count, double each) {
        return std::max<std::int64_t>(1, std::llround(count * each / microns));
    };
    const std::int64_t width = pixels(scan().lines(), pitch.width());
    const std::int64_t height = pixels(scan().frames(), pitch.height());
    naming(tr("--dpi %1").arg(*dpi), [&] { checkImageSize(width, height); });
    pane.picture.values = resized(Map::of(pane.picture.values), width, height).toArray();
    pane.picture.grid = PixelGrid::interleaved(static_cast<int>(width), static_cast<int>(height));
    pane.micronsPerPixel = {microns, microns};
    return pane;
}

std::vector<Writer> SkinJob::writers(const Results& results) const {
    std::vector<Writer> all;
    const auto add = [&](const QString& key, SkinMap map) {
        all.push_back(Writer::ofNumbers(key, [=, this] { return NpyArray{savedPane(map).picture.values}; }));
        all.push_back(Writer::ofPng(key, [=, this](QIODevice& device) {
            const Pane pane = savedPane(map);
            writePng(colourPicture(pane.picture), pane.micronsPerPixel, device);
        }));
    };
    for (int map = 0; map < skinMapCount; ++map)
        add(keys::saveMap[map], SkinMap(map));
    if (const std::optional<SkinMap> saved = savedMapIn(plan().settings))
        add(outKey, *saved);
    if (plan().settings[keys::stage] >= SavedStage::Volume)
        all.push_back(Writer::ofNumbers(outKey, [this]() -> NpyArray {
            refuse(tr("the stage %1 is a picture, so it needs a .png file")
                       .arg(plan().settings.text(keys::stage)));
        }));
    std::ranges::copy(FingerprintJob::writers(results), std::back_inserter(all));
    return all;
}

} // namespace warpscope
