#include "app/model/colours.h"
#include "app/model/format.h"
#include "app/scenes/common/palettes.h"
#include "app/scenes/job_parts.h"
#include "app/scenes/network/training_data.h"
#include "compute/core/variant_ids.h"

#include <mutex>
#include <thread>

namespace warpscope {
namespace {

enum PaneNumber { SurfacePane, WeightsPane, ConfusionPane };

// About a third of a second on one core.
constexpr double mostOperationsUnwatched = 5e9;
constexpr Milliseconds pictureInterval{60};

/// A network's training state so far, in host memory.
struct TrainedNetwork {
    Array state;
    /// The mean squared error of each epoch.
    std::vector<double> losses;
    int score = 0;
};

class OneNetworkJob : public Job, public Progressive {
    Q_DECLARE_TR_FUNCTIONS(OneNetworkJob)

public:
    // If the training is watched, the workload is one epoch, and complete() runs all epochs.
    OneNetworkJob(std::shared_ptr<const TrainingData> data, const network::Training& training,
                  Settings settings, bool isWatched)
        : Job(part(*data, training, training.starts, isWatched ? 1 : training.epochs)),
          m_data(std::move(data)), m_training(training), m_settings(std::move(settings)),
          m_isWatched(isWatched) {}

    Workload wholeWorkload() const override {
        return part(*m_data, m_training, m_training.starts, m_training.epochs);
    }

    bool isComplete() const override {
        const std::scoped_lock lock(m_mutex);
        return !m_isWatched || std::ssize(m_soFar.losses) == m_training.epochs;
    }

    void complete(const WorkContext& context) const override {
        TrainedNetwork trained{m_training.starts};
        const bool isSlowed = m_settings[keys::watch];
        for (int done = 0, epochs = 1; done < m_training.epochs;) {
            const Stopwatch stopwatch;
            epochs = std::min(epochs, m_training.epochs - done);
            const Workload next = part(*m_data, m_training, trained.state, epochs);
            addTo(trained,
                  runOnce(next, next.variantFor(context.processor(), kernelIn(m_settings)), context.stop));
            done += epochs;
            epochs = isSlowed ? 1 + done / 16 : stopwatch.elapsed() < pictureInterval ? 2 * epochs : epochs;
            {
                const std::scoped_lock lock(m_mutex);
                m_soFar = trained;
            }
            context.report(1.0 * done / m_training.epochs);
            if (isSlowed)
                std::this_thread::sleep_for(pictureInterval - stopwatch.elapsed());
        }
    }

    Presentation present(const Results& results, const Settings&) const override {
        const TrainedNetwork trained = trainedOf(results);
        Presentation presentation = m_data->presentation(trained.score);
        const int side = DecisionSurface::side;
        const Picture surface{m_data->surface.paint(dataset(), topology(), trained.state),
                              PixelGrid::interleaved(side, side, 3)};
        presentation.panes = {{tr("Decision surface; rings are test rows"), surface, {0, 0, 0.58, 1}},
                              {tr("Weights: inputs, bias, outputs × hidden units"),
                               weightsPicture(trained.state),
                               {0.58, 0, 0.42, 0.5},
                               true,
                               1}};
        addConfusion(trained.state, presentation);
        Trace curve{theme::accent};
        for (const double loss : trained.losses)
            curve.points << QPointF(static_cast<double>(curve.points.size() + 1), loss);
        presentation.charts = {
            {tr("Mean squared error per epoch"), {curve}, 0, static_cast<double>(m_training.epochs)}};
        const QString trouble = troubleWith(trained);
        presentation.figures.push_back(
            {"loss", tr("Last loss"), trained.losses.back(), QString::number(trained.losses.back(), 'g', 3)});
        presentation.figures.push_back({"diverged", {}, !trouble.isEmpty()});
        if (!trouble.isEmpty())
            presentation.notes.prepend(
                tr("The training diverged: %1. Lower the rate or the momentum.").arg(trouble));
        return presentation;
    }

    std::vector<Writer> writers(const Results& results) const override {
        return {Writer::ofNumbers(outKey, [&] { return predictedClasses(results); })};
    }

    // A class for each of the table's rows; −1 for a row without a label.
    NpyArray predictedClasses(const Results& results) const {
        const Array classes =
            network::classify(topology(), trainedOf(results).state, dataset().examples.features);
        std::vector<std::int64_t> inTableOrder(m_data->tableRows, -1);
        for (int example = 0; example < dataset().rows(); ++example)
            inTableOrder[dataset().tableRows[example]] = classes.data<std::int64_t>()[example];
        return {Array::from(inTableOrder)};
    }

    Inspection inspect(const Results& results, const Settings&, const PanePoint& point) const override {
        const Array state = trainedOf(results).state;
        const QStringList& classes = dataset().classes;
        if (point.pane == WeightsPane) {
            const int output = point.y() - topology().outputRow(0);
            const QString link = output >= 0
                                     ? tr("to %1").arg(quoted(classes[topology().classes == 2 ? 1 : output]))
                                     : tr("from %1").arg(dataset().features.value(point.y(), tr("its bias")));
            return {tr("hidden unit %1, %2 · %3")
                        .arg(QString::number(point.x()), link,
                             sampleTexts(weightsPicture(state).excerpt({point.x(), point.y(), 1, 1}), 0, 0)
                                 .front())};
        }
        if (point.pane == ConfusionPane)
            return {point.x() > 0 && point.y() > 0
                        ? tr("%1, predicted as %2")
                              .arg(quoted(classes[point.y() - 1]), quoted(classes[point.x() - 1]))
                        : QString()};
        const std::optional<int> example = m_data->surface.exampleAt(point.position);
        if (!example)
            return {tr("the plane of the first two principal components")};
        const Array prediction =
            network::classify(topology(), state, dataset().examples.features.slice(*example, 1));
        return {tr("row %1 · %2, predicted as %3")
                    .arg(QString::number(dataset().tableRows[*example]),
                         quoted(classes[static_cast<int>(dataset().examples.labels.at(*example))]),
                         quoted(classes[static_cast<int>(prediction.at(0))]))};
    }

private:
    static Workload part(const TrainingData& data, network::Training training, const Array& start,
                         int epochs) {
        training.starts = start;
        training.epochs = epochs;
        return network::trainingWorkload(data.dataset.examples, training);
    }

    const Dataset& dataset() const { return m_data->dataset; }
    const network::Topology& topology() const { return m_training.topology; }

    void addTo(TrainedNetwork& trained, const Results& results) const {
        trained.state = toHost(results[network::States]);
        trained.score = static_cast<int>(fetchElement(results[network::Scores], 0));
        const Array losses = toHost(results[network::Losses]);
        for (const double sum : losses.values<float>())
            trained.losses.push_back(sum / dataset().examples.trainingRows / topology().outputs());
    }

    TrainedNetwork trainedOf(const Results& results) const {
        const std::scoped_lock lock(m_mutex);
        TrainedNetwork trained = m_soFar;
        if (trained.losses.empty())
            addTo(trained, results);
        return trained;
    }

    // `guessing` is the loss of a baseline that always predicts the class frequencies.
    QString troubleWith(const TrainedNetwork& trained) const {
        if (!std::ranges::all_of(trained.state.values<float>(),
                                 [](float weight) { return std::abs(weight) < 1e6F; }))
            return tr("its weights have grown without bound");
        const auto labels =
            dataset().examples.labels.values<std::int32_t>().first(dataset().examples.trainingRows);
        double guessing = 0;
        for (int number = 0; number < topology().classes; ++number) {
            const double share =
                static_cast<double>(std::ranges::count(labels, number)) / static_cast<double>(labels.size());
            guessing += share * (1 - share) / topology().classes;
        }
        const double last = trained.losses.back();
        return last > 1.25 * guessing && last > 0.95 * trained.losses.front() && trained.losses.size() > 1
                   ? tr("its loss is worse than guessing, and does not fall")
                   : QString();
    }

    Picture weightsPicture(const Array& state) const {
        const ValueRange range = finiteRange(state.flattened().slice(0, topology().size()));
        const double reach = 0.6 * std::max(-range.low, range.high);
        return {state,
                {topology().hidden, topology().outputBiasRow(), 1, 1, topology().pitch()},
                Shading::Ramp,
                {-reach, reach},
                paletteNamed("difference")};
    }

    // The first row and column hold the classes' names.
    void addConfusion(const Array& state, Presentation& presentation) const {
        const network::Examples& examples = dataset().examples;
        const int first = dataset().testRows() > 0 ? examples.trainingRows : 0;
        const Array predictions =
            network::classify(topology(), state, examples.features.slice(first, dataset().rows() - first));
        const int side = topology().classes + 1;
        std::vector<int> counts(std::size_t{1} * side * side);
        for (int row = 0; row < predictions.count(); ++row)
            ++counts[static_cast<int>((examples.labels.at(first + row) + 1) * side + predictions.at(row) +
                                      1)];
        std::vector<float> shades;
        for (int cell = 0; cell < side * side; ++cell) {
            const int x = cell % side;
            const int y = cell / side;
            shades.push_back(static_cast<float>(std::sqrt(1.0 * counts[cell] / std::ranges::max(counts)) *
                                                (x == y ? 1 : -1)));
            Mark label{ConfusionPane, QRectF(x, y, 1, 1),     Mark::Style::Label, 0, {},
                       theme::text,   countText(counts[cell])};
            if (x == 0 || y == 0) {
                const Rgba colour = classColour(std::max(0, x + y - 1));
                label.colour = QColor(colour.red, colour.green, colour.blue);
                label.text = dataset().classes.value(x + y - 1);
            }
            presentation.marks.push_back(label);
        }
        presentation.panes.push_back({first > 0 ? tr("Test rows: true class × prediction")
                                                : tr("Training rows: true class × prediction"),
                                      {Array::from(shades),
                                       PixelGrid::interleaved(side, side),
                                       Shading::Ramp,
                                       {-2, 2},
                                       paletteNamed("difference")},
                                      {0.58, 0.5, 0.42, 0.5},
                                      true,
                                      2});
        presentation.panes.back().isTable = true;
    }

    std::shared_ptr<const TrainingData> m_data;
    network::Training m_training;
    Settings m_settings;
    bool m_isWatched;
    mutable std::mutex m_mutex;
    mutable TrainedNetwork m_soFar;
};

} // namespace

std::shared_ptr<const Job> planOneNetwork(std::shared_ptr<const TrainingData> data, const Request& request,
                                          bool canBeWatched) {
    const Settings& settings = request.settings;
    const network::Training training =
        data->training(settings, settings[keys::start], {static_cast<float>(settings[keys::rate])});
    const bool isLong =
        network::trainingWorkload(data->dataset.examples, training).operations > mostOperationsUnwatched ||
        kernelIn(settings) != tunedGpuId;
    return std::make_shared<OneNetworkJob>(std::move(data), training, settings,
                                           canBeWatched && (isLong || settings[keys::watch]));
}

} // namespace warpscope
