#pragma once

#include "app/scenes/maxpool/maxpool_keys.h"
#include "app/scenes/scene.h"
#include "compute/maxpool/maxpool.h"

#include <QCoreApplication>

namespace warpscope {

struct PoolInput : Document {
    /// Pooled over its last two axes.
    Array planes;
    /// The file has its channels last, and so has what is saved.
    bool channelsLast = false;
    /// 0 for a tensor whose planes are not the channels of one picture.
    int imageChannels = 0;
    /// For an image whose samples a PNG can hold, the one that means full brightness; else 0.
    int white = 0;
    int pageCount = 1;
    bool isArray = false;
    ValueRange range;
    bool halfPrecision = false;
};

/// What the scene's views share. Its own view is the input beside each layer's output.
class MaxpoolJob : public Job {
    Q_DECLARE_TR_FUNCTIONS(MaxpoolJob)

public:
    struct Plan {
        std::shared_ptr<const PoolInput> input;
        maxpool::Options options;
        Settings settings;
    };

    explicit MaxpoolJob(const Plan& plan)
        : MaxpoolJob(plan, maxpool::poolWorkload(plan.input->planes, plan.options)) {}
    /// The workload must start with the plan's own outputs.
    MaxpoolJob(Plan plan, Workload workload) : Job(std::move(workload)), m_plan(std::move(plan)) {}

    Presentation present(const Results& results, const Settings& settings) const override;
    std::vector<Writer> writers(const Results& results) const override;
    Inspection inspect(const Results& results, const Settings& settings,
                       const PanePoint& point) const override;

protected:
    const PoolInput& input() const { return *m_plan.input; }
    const maxpool::Options& options() const { return m_plan.options; }
    /// Layer 0 is the input.
    const Array& layer(const Results& results, int number) const;
    const Array& indices(const Results& results, int layerNumber) const {
        return results.at(2 * layerNumber - 1);
    }
    std::int64_t planeCount() const;
    std::int64_t shownPlane(const Settings& settings) const;
    /// An image's channels, or the one plane of a tensor that is shown.
    Array shownPart(const Array& planes, const Settings& settings) const;
    Picture pictureOf(const Array& part) const;
    /// "Maxima", and so on.
    static QString titleOf(maxpool::Operation operation);
    /// ", item 2, channel 5", or nothing for an image.
    QString planeText(std::int64_t plane) const;
    /// The last layer's values where they came from. `part` picks what to work on from a layer's array.
    Array unpool(const Results& results, const std::function<Array(const Array&)>& part) const;
    /// All but the panes.
    Presentation basics(const Results& results, const Settings& settings) const;
    /// The readout for a pixel of a layer, with the marks of what it was made from on the panes before.
    Inspection trace(const Results& results, std::int64_t plane, const PanePoint& point) const;

private:
    Shape shapeAsSaved(const Array& planes) const;
    NpyArray numbers(const Results& results, const QString& key) const;

    Plan m_plan;
};

/// The job of the view that the settings name.
std::shared_ptr<const Job> planPoolView(MaxpoolJob::Plan plan);

} // namespace warpscope
