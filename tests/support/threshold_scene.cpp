#include "tests/support/threshold_scene.h"

#include "app/scenes/registry.h"
#include "compute/core/standard_variants.h"

#include <numeric>

namespace warpscope::test {
namespace {

// 1. The work, and each way to do it. A real scene keeps this in compute/, and adds its CUDA kernels.
Workload thresholdWorkload(const Array& values, double level) {
    const Prepare prepare = [level](const Stream&) {
        return Program{[level](const Step& step) {
            std::ranges::transform(step.inputs[0].values<float>(), step.outputs[0].data<std::uint8_t>(),
                                   [level](float value) { return value > level ? 255 : 0; });
        }};
    };
    Workload workload{.name = "threshold",
                      .inputs = {values},
                      .outputs = {{"mask", {ElementType::UInt8, values.shape()}}},
                      .bytes = 5 * values.count()};
    workload.setVariants({plainCpuVariant(prepare, {}), tunedCpuVariant(prepare, {}, "The same loop.")});
    return workload;
}

// 2. The input.
struct TableOfValues : Document {
    Array values;
};

Array sampleValues() {
    std::vector<float> ramp(32);
    std::iota(ramp.begin(), ramp.end(), 0.0F);
    return Array::from(ramp).reshaped({4, 8});
}

// What is slow, and does not change with every setting, goes in the cache.
double meanOf(const Request& request) {
    const auto cache = request.cache->of<ThresholdCache>();
    return cache->mean.get(0, [&] {
        ++cache->timesComputed;
        const auto values = request.documentAs<TableOfValues>()->values.values<float>();
        return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    });
}

Picture pictureOf(const Array& mask) {
    return {mask, PixelGrid::interleaved(static_cast<int>(mask.extent(1)), static_cast<int>(mask.extent(0)))};
}

} // namespace

// 3. The job.
ThresholdJob::ThresholdJob(const Request& request)
    : ThresholdJob(request.documentAs<TableOfValues>()->values,
                   request.settings[levelKey].value_or(meanOf(request))) {}

ThresholdJob::ThresholdJob(const Array& values, double level)
    : Job(thresholdWorkload(values, level)), m_level(level) {}

Presentation ThresholdJob::present(const Results& results, const Settings&) const {
    return {.panes = {{"Above the level", pictureOf(results[0])}},
            .figures = {{"level", "Level", m_level, QString::number(m_level)}},
            .hints = {.resolved = {levelKey.to(m_level)}}};
}

Inspection ThresholdJob::inspect(const Results& results, const Settings&, const PanePoint& point) const {
    return {pixelText(pictureOf(results[0]), point)};
}

// 4. The scene.
ThresholdScene::ThresholdScene()
    : Scene({.command = "threshold",
             .inputName = "TABLE",
             .title = "Threshold",
             .summary = "Marks the values above a level.",
             .filePatterns = "*.npy",
             .parameters =
                 {{.key = levelKey, .label = "Level", .help = "auto is the mean", .range = {-1e9, 1e9}}},
             .variants = thresholdWorkload(sampleValues(), 0).allVariants()}) {
    allScenes().push_back(this);
}

ThresholdScene::~ThresholdScene() {
    std::erase(allScenes(), this);
}

FileMatch ThresholdScene::match(const InputFile& file) const {
    return {file.kind == FileKind::Npy ? FileMatch::Strength::Possible : FileMatch::Strength::None};
}

std::shared_ptr<const Document> ThresholdScene::open(const InputFile* input, const Settings&,
                                                     const WorkContext&) const {
    const auto read = [&] {
        const Array values = toFloat32(readNpy(input->readAll()).values);
        if (values.rank() != 2 || values.count() == 0)
            refuse("expected a table of rows and columns");
        return values;
    };
    const auto document = std::make_shared<TableOfValues>();
    document->values = input ? naming(input->path, read) : sampleValues();
    return document;
}

std::shared_ptr<const Job> ThresholdScene::plan(const Request& request) const {
    return std::make_shared<ThresholdJob>(request);
}

} // namespace warpscope::test
