#include "app/lab/contest.h"

#include "app/scenes/palettes.h"
#include "compute/core/histogram.h"
#include "compute/timing/comparison.h"

namespace warpscope {
namespace {

constexpr Milliseconds quickRun{150};

Stream streamFor(Processor processor) {
    return processor == Processor::Gpu ? Stream(Stream::Priority::Background) : Stream();
}

Results resultsOf(Workload workload, const Variant& variant, const std::stop_token& stop) {
    workload.variants = {variant};
    return compute(workload, variant.processor, stop);
}

Picture onHost(Picture picture) {
    for (Array* array : {&picture.values, &picture.second})
        *array = toHost(*array);
    return picture;
}

void addPane(Frame& frame, Pane pane, const QString& title, int largestTexture) {
    pane.title = title;
    pane.cell = {};
    pane.wipe.reset();
    pane.cameraGroup = 0;
    pane.picture = onHost(pane.picture);
    frame.panes.push_back(pane);
    frame.textures.push_back({colourPicture(pane.picture.reducedTo(largestTexture))});
}

// The largest among each pixel's values. Any difference at all starts well above black, and NaN against a
// number is the brightest.
Picture differenceOf(const Picture& first, const Picture& second, const std::stop_token& stop) {
    const PixelGrid& grid = first.grid;
    const Array apart(ElementType::Float32, {grid.height, grid.width});
    auto* largest = apart.data<float>();
    for (int y = 0; y < grid.height; ++y) {
        throwIfCancelled(stop);
        for (int x = 0; x < grid.width; ++x, ++largest) {
            *largest = 0;
            for (int channel = 0; channel < grid.channels; ++channel) {
                const std::int64_t index =
                    y * grid.rowStride + x * grid.columnStride + channel * grid.channelStride;
                const double a = shownValue(first, index);
                const double b = shownValue(second, index);
                if (a != b && !(std::isnan(a) && std::isnan(b)))
                    *largest = std::max(*largest,
                                        std::isnan(a - b) ? HUGE_VALF : static_cast<float>(std::abs(a - b)));
            }
        }
    }
    const auto most = static_cast<float>(finiteRange(apart).high);
    for (float& value : apart.values<float>())
        value = value > 0 ? 0.55F + 0.45F * (value < most ? std::sqrt(value / most) : 1) : 0;
    return {
        apart, PixelGrid::interleaved(grid.width, grid.height), Shading::Ramp, {0, 1}, paletteNamed("ember")};
}

// A scene's main pane may not come from the workload, as the prints of a volume do not.
std::size_t paneToCompare(const Presentation& first, const Presentation& second) {
    const auto suits = [&](std::size_t pane) {
        return pane < second.panes.size() &&
               first.panes[pane].picture.grid == second.panes[pane].picture.grid &&
               first.panes[pane].picture.values.bytes() != second.panes[pane].picture.values.bytes();
    };
    for (std::size_t pane = first.panes.size(); !suits(first.mainPane) && pane-- > 0;) {
        if (suits(pane))
            return pane;
    }
    if (!suits(first.mainPane))
        refuse(QObject::tr("this view has no picture of the job's own results; choose another"));
    return first.mainPane;
}

} // namespace

std::vector<Variant> variantsFor(const Rendering& shown) {
    std::vector<Variant> variants = shown.job->workload().withRungs().variants;
    std::erase_if(variants, [&](const Variant& variant) {
        return variant.processor == Processor::Gpu && shown.solution.processor == Processor::Cpu;
    });
    return variants;
}

Difference differenceBetween(const Rendering& shown, const Variant& first, const Variant& second,
                             const std::stop_token& stop) {
    const Workload& workload = shown.job->workload();
    const Results one = resultsOf(workload, first, stop);
    const Results other = resultsOf(workload, second, stop);
    const Presentation left = shown.job->present(one, shown.state.settings);
    const Presentation right = shown.job->present(other, shown.state.settings);
    const std::size_t pane = paneToCompare(left, right);
    Frame frame;
    addPane(frame, left.panes[pane], QString::fromStdString(first.name), shown.screen.largestTexture);
    addPane(frame, right.panes[pane], QString::fromStdString(second.name), shown.screen.largestTexture);
    Pane apart = frame.panes[0];
    apart.picture = differenceOf(frame.panes[0].picture, frame.panes[1].picture, stop);
    apart.keepPeaks = true;
    addPane(frame, apart, QObject::tr("Where they differ"), shown.screen.largestTexture);
    return {std::make_shared<Frame>(std::move(frame)), compareOutputs(workload, one, other)};
}

Runner::Runner(const Workload& workload, int variant, bool withTransfers, const std::stop_token& stop)
    : m_workload(workload), m_variant(variant), m_withTransfers(withTransfers),
      m_stream(streamFor(workload.variants.at(variant).processor)) {
    const double share = affordableShare(workload, {quickRun, workload.bytes}, stop, variant, m_stream);
    const Workload part = share < 1 ? workload.sample(share) : workload;
    m_isEstimate = share < 1;
    m_time = timeOf(part, m_isEstimate ? 1 : 5, stop) * (workload.operations / part.operations);
}

Milliseconds Runner::finish(const std::stop_token& stop) const {
    if (m_withTransfers && !m_stream.isNull()) {
        const Stopwatch stopwatch;
        resultsOf(m_workload, m_workload.variants[m_variant], stop);
        return stopwatch.elapsed();
    }
    UploadCache uploads(m_stream);
    return Run(m_workload, m_workload.variants[m_variant], &uploads).execute(stop);
}

Milliseconds Runner::timeOf(Workload workload, int runs, const std::stop_token& stop) const {
    workload.variants = {workload.variants.at(m_variant)};
    Comparison alone(workload, m_stream);
    for (int run = 0; run < runs; ++run)
        alone.measure(0, stop);
    return (m_withTransfers ? alone.timing(0).endToEnd : alone.timing(0).kernel).median;
}

Frame raceTrackOf(const Rendering& shown) {
    Frame frame;
    addPane(frame, shown.presentation.panes.at(shown.presentation.mainPane), {}, shown.screen.largestTexture);
    frame.panes.push_back(frame.panes[0]);
    frame.textures.push_back(frame.textures[0]);
    frame.panes[0].cell = {0, 0, 0.5, 1};
    frame.panes[1].cell = {0.5, 0, 0.5, 1};
    return frame;
}

} // namespace warpscope
