#pragma once

#include "app/scenes/scene.h"
#include "compute/maxpool/maxpool.h"

namespace warpscope {

struct PoolInput : Document {
    /// Pooled over its last two axes. An image's channels come first.
    Array planes;
    /// 0 for a tensor, whose planes are shown one at a time.
    int imageChannels = 0;
    ValueRange range;
    bool halfPrecision = false;
};

class MaxpoolJob : public Job {
    Q_DECLARE_TR_FUNCTIONS(MaxpoolJob)

public:
    MaxpoolJob(std::shared_ptr<const PoolInput> input, const maxpool::Options& options);

    Presentation present(const Results& results, const Settings& settings) const override;
    NpyArray numbers(const Results& results, const QString& key) const override;
    Inspection inspect(const Results& results, const Settings& settings,
                       const PanePoint& point) const override;

private:
    std::int64_t planeCount() const;
    std::int64_t shownPlane(const Settings& settings) const;
    Picture pictureOf(const Array& planes, const Settings& settings) const;
    Shape shapeAsSaved(const Array& planes) const;

    std::shared_ptr<const PoolInput> m_input;
    maxpool::Options m_options;
};

} // namespace warpscope
