#pragma once

#include "app/scenes/network/decision_surface.h"
#include "app/scenes/network/table_report.h"
#include "app/scenes/scene.h"

namespace warpscope {

/// A dataset, with the derived data that both of the scene's jobs need.
struct TrainingData {
    Dataset dataset;
    DecisionSurface surface;
    std::int64_t tableRows = 0;
    QStringList labelChoices;
    TableReport report;

    /// As many starts as rates, numbered from `firstStart`.
    network::Training training(const Settings& settings, int firstStart,
                               const std::vector<float>& rates) const;
    /// The dataset's figures, notes and hints, and the test score.
    Presentation presentation(int testCorrect) const;
};

/// One network: its decision surface, weights, confusion matrix and loss.
std::shared_ptr<const Job> planOneNetwork(std::shared_ptr<const TrainingData> data, const Request& request,
                                          bool canBeWatched);
/// One network per learning rate and start (initial weights), shown as a heat map of test scores.
std::shared_ptr<const Job> planManyNetworks(std::shared_ptr<const TrainingData> data, const Request& request);

/// Learning rates from 0.001 to 5.62, log-spaced and rounded to three digits.
std::vector<float> spreadRates(int count);

} // namespace warpscope
