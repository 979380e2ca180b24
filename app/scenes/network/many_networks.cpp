#include "app/model/colours.h"
#include "app/model/format.h"
#include "app/scenes/common/palettes.h"
#include "app/scenes/network/training_data.h"

#include <numeric>

namespace warpscope {
namespace {

class ManyNetworksJob : public Job {
    Q_DECLARE_TR_FUNCTIONS(ManyNetworksJob)

public:
    ManyNetworksJob(std::shared_ptr<const TrainingData> data, const network::Training& training)
        : Job(network::trainingWorkload(data->dataset.examples, training)), m_data(std::move(data)),
          m_rates(training.rates), m_side(static_cast<int>(m_rates.size())) {}

    Presentation present(const Results& results, const Settings&) const override {
        const Array scores = toHost(results[network::Scores]);
        const double tested = m_data->dataset.testRows();
        Trace curve{theme::accent};
        for (int rate = 0; rate < m_side; ++rate) {
            const auto row = scores.values<std::int32_t>().subspan(std::size_t{1} * rate * m_side, m_side);
            curve.points << QPointF(std::log10(m_rates[rate]),
                                    100 * std::accumulate(row.begin(), row.end(), 0.0) / m_side / tested);
        }
        // The best of thousands of scores would be too optimistic, so report the median at the best rate.
        const auto bestRate = std::ranges::max_element(curve.points, {}, &QPointF::y) - curve.points.begin();
        const auto atBest = scores.values<std::int32_t>().subspan(bestRate * m_side, m_side);
        std::vector<int> sorted(atBest.begin(), atBest.end());
        std::ranges::sort(sorted);

        Presentation presentation = m_data->presentation(sorted[m_side / 2]);
        presentation.figures.push_back(
            {"best_rate", tr("Median, at rate"), m_rates[bestRate], rateText(static_cast<int>(bestRate))});
        presentation.figures.push_back(Figure::count("networks", {}, scores.count()));
        const ValueRange range = finiteRange(scores);
        presentation.panes = {
            {.title = tr("Test score of %1 networks: rates from %2 to %3 across, starts down; click one")
                          .arg(countText(scores.count()), rateText(0), rateText(m_side - 1)),
             .picture = {results[network::Scores],
                         PixelGrid::interleaved(m_side, m_side).transposed(),
                         Shading::Ramp,
                         {range.low - 1, range.high},
                         paletteNamed("ember")},
             .stretch = true}};
        presentation.charts = {{tr("Test accuracy in percent, by log10 of the learning rate"),
                                {curve},
                                curve.points.front().x(),
                                curve.points.back().x()}};
        presentation.hints.hidden = {keys::rate, keys::start, keys::watch};
        return presentation;
    }

    std::vector<Writer> writers(const Results& results) const override {
        return {Writer::ofNumbers(
            outKey, [&] { return NpyArray{results[network::Scores].reshaped({m_side, m_side})}; })};
    }

    Inspection inspect(const Results& results, const Settings&, const PanePoint& point) const override {
        const double score =
            fetchElement(results[network::Scores], std::int64_t{point.x()} * m_side + point.y());
        return {tr("rate %1, start %2 · %3 of %4 test rows correct")
                    .arg(rateText(point.x()))
                    .arg(point.y())
                    .arg(score)
                    .arg(m_data->dataset.testRows()),
                {{0, QRectF(point.x(), point.y(), 1, 1)}},
                {keys::networks.to(1), {keys::rate, rateText(point.x())}, keys::start.to(point.y())}};
    }

private:
    QString rateText(int rate) const { return QString::number(m_rates[rate], 'g', 3); }

    std::shared_ptr<const TrainingData> m_data;
    std::vector<float> m_rates;
    int m_side;
};

} // namespace

std::shared_ptr<const Job> planManyNetworks(std::shared_ptr<const TrainingData> data,
                                            const Request& request) {
    const Settings& settings = request.settings;
    if (data->dataset.testRows() == 0)
        refuse(QObject::tr("many networks are compared by their test rows, but --train leaves none"));
    const int side = static_cast<int>(std::lround(std::sqrt(settings[keys::networks])));
    const network::Training training = data->training(settings, 0, spreadRates(side));
    return std::make_shared<ManyNetworksJob>(std::move(data), training);
}

} // namespace warpscope
