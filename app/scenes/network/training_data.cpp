#include "app/scenes/network/training_data.h"

#include "app/model/format.h"

#include <QJsonArray>

namespace warpscope {

network::Training TrainingData::training(const Settings& settings, int firstStart,
                                         const std::vector<float>& rates) const {
    const network::Topology topology{static_cast<int>(dataset.features.size()), settings[keys::hidden],
                                     static_cast<int>(dataset.classes.size())};
    return {
        topology,
        network::initialStates(topology, settings[keys::seed], firstStart, static_cast<int>(rates.size())),
        rates, static_cast<float>(settings[keys::momentum]), settings[keys::epochs]};
}

Presentation TrainingData::presentation(int testCorrect) const {
    const QString score =
        dataset.testRows() > 0
            ? QObject::tr("%1 of %2").arg(countText(testCorrect), countText(dataset.testRows()))
            : QObject::tr("no test rows");
    Presentation presentation{
        .figures = {Figure::count("rows", QObject::tr("Rows"), dataset.rows()),
                    Figure::count("features", QObject::tr("Features"), dataset.features.size()),
                    {"classes", {}, QJsonArray::fromStringList(dataset.classes)},
                    Figure::count("train_rows", {}, dataset.examples.trainingRows),
                    Figure::count("test_rows", {}, dataset.testRows()),
                    {"test_correct", QObject::tr("Test rows correct"), testCorrect, score}},
        .hints = {.resolved = {{keys::label, dataset.label}, keys::train.to(dataset.examples.trainingRows)},
                  .names = {{keys::label, labelChoices}}},
        .listings = report.listings,
        .notes = dataset.notes};
    presentation.figures.insert(presentation.figures.end(), report.figures.begin(), report.figures.end());
    if (report.hasGuess)
        presentation.hints.featured = keys::header;
    if (report.listings.empty())
        presentation.hints.hidden << keys::header;
    return presentation;
}

std::vector<float> spreadRates(int count) {
    std::vector<float> rates(count);
    for (int step = 0; step < count; ++step)
        rates[step] = static_cast<float>(
            QString::number(std::pow(10, -3 + 3.75 * step / (count - 1)), 'g', 3).toDouble());
    return rates;
}

} // namespace warpscope
