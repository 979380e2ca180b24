#pragma once

#include "app/scenes/scene.h"

// The smallest useful scene: it marks the values of a table that lie above a level. The program does not know
// it, so tests use it to show that a scene needs no help from outside. docs/architecture.md follows it.

namespace warpscope::test {

constexpr Key<std::optional<double>> levelKey{"level"};

struct ThresholdCache {
    Memo<int, double> mean;
    std::atomic<int> timesComputed = 0;
};

class ThresholdJob : public Job {
public:
    explicit ThresholdJob(const Request& request);

    Presentation present(const Results& results, const Settings& settings) const override;
    Inspection inspect(const Results& results, const Settings& settings,
                       const PanePoint& point) const override;

private:
    ThresholdJob(const Array& values, double level);

    double m_level;
};

class ThresholdScene : public Scene {
public:
    /// Joins the list of scenes for as long as it lives.
    ThresholdScene();
    ~ThresholdScene() override;

    FileMatch match(const InputFile& file) const override;
    std::shared_ptr<const Document> open(const InputFile* input, const Settings& settings,
                                         const WorkContext& context) const override;
    std::shared_ptr<const Job> plan(const Request& request) const override;
};

} // namespace warpscope::test
