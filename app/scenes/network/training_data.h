#pragma once

#include "app/scenes/network/decision_surface.h"
#include "app/scenes/scene.h"

namespace warpscope {

/// A dataset, with what both of the scene's jobs need of it.
struct TrainingData {
    Dataset dataset;
    DecisionSurface surface;
    std::int64_t tableRows = 0;
    QStringList labelChoices;

    network::Topology topology(const Settings& settings) const {
        return {static_cast<int>(dataset.features.size()), settings[keys::hidden],
                static_cast<int>(dataset.classes.size())};
    }

    /// The dataset's figures, notes and hints, and the test's score.
    Presentation presentation(int testCorrect) const;
};

/// One network: its decision surface, weights, confusion matrix and loss.
std::shared_ptr<const Job> planOneNetwork(std::shared_ptr<const TrainingData> data, const Request& request,
                                          bool canBeWatched);
/// A network for each of many rates and starts, as a heat map of their scores.
std::shared_ptr<const Job> planManyNetworks(std::shared_ptr<const TrainingData> data, const Request& request);

/// From 0.001 to 5.62, evenly in their logarithms, to three digits.
std::vector<float> spreadRates(int count);

} // namespace warpscope
