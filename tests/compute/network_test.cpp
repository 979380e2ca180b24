#include "compute/network/network.h"
#include "compute/timing/agreement.h"
#include "compute/timing/run.h"
#include "tests/support/arrays.h"

#include <cmath>

namespace warpscope::test {
namespace {

using namespace network;

Examples randomExamples(Dice& dice, const Topology& topology, int trainingRows, int testRows) {
    Examples examples{Array(ElementType::Float32, {trainingRows + testRows, topology.features}),
                      dice.integers({ElementType::Int32, {trainingRows + testRows}}, 0, topology.classes - 1),
                      trainingRows};
    std::ranges::generate(examples.features.values<float>(), [&] { return dice.real(-2, 2); });
    return examples;
}

// Half the squared error of the first row, in doubles and with the library's exponential.
double lossByHand(const Topology& topology, const std::vector<double>& weights, const Examples& examples) {
    const auto logistic = [](double x) { return 1 / (1 + std::exp(-x)); };
    const auto at = [&](int row, int column) { return weights[row * topology.pitch() + column]; };
    double loss = 0;
    for (int output = 0; output < topology.outputs(); ++output) {
        double sum = at(topology.outputBiasRow(), output);
        for (int unit = 0; unit < topology.hidden; ++unit) {
            double input = at(topology.features, unit);
            for (int feature = 0; feature < topology.features; ++feature)
                input += at(feature, unit) * examples.features.at(feature);
            sum += at(topology.outputRow(output), unit) * logistic(input);
        }
        loss +=
            std::pow(logistic(sum) - (examples.labels.at(0) == (topology.classes == 2 ? 1 : output)), 2) / 2;
    }
    return loss;
}

class NetworkTest : public Suite {
    Q_OBJECT

    // Equal as numbers: a padding weight's zero may have either sign.
    QString firstDisagreement(const Workload& workload) const {
        Run plain(workload, *workload.find(VariantRole::PlainCpu));
        plain.execute();
        for (const Outcome& outcome : everyOutcome(workload, processor())) {
            if (const Agreement agreement = compareOutputs(workload, plain.outputs(), outcome.outputs);
                agreement.differing > 0)
                return QString("%1: %2 values differ, by up to %3")
                    .arg(outcome.variant)
                    .arg(agreement.differing)
                    .arg(agreement.largestError);
        }
        return {};
    }

private Q_SLOTS:
    // With rate 1 and from rest, one row's velocities are the downhill gradient.
    void gradientsMatchFiniteDifferences() {
        Dice dice(1);
        for (const Topology& topology : {Topology{9, 50, 2}, Topology{3, 70, 4}}) {
            const Examples examples = randomExamples(dice, topology, 1, 0);
            const Array start = initialStates(topology, 5, 0, 1);
            std::vector<double> weights(start.data<float>(), start.data<float>() + topology.size());
            for (const Outcome& outcome :
                 everyOutcome(trainingWorkload(examples, {topology, start, {1}}), processor())) {
                VERIFY_NEAR(outcome.outputs[Losses].at(0), 2 * lossByHand(topology, weights, examples), 1e-5);
                for (int index = 0; index < topology.size(); ++index) {
                    const auto lossWith = [&](double change) {
                        weights[index] = start.at(index) + change;
                        return lossByHand(topology, weights, examples);
                    };
                    const double slope = (lossWith(1e-5) - lossWith(-1e-5)) / 2e-5;
                    lossWith(0);
                    VERIFY_NEAR(outcome.outputs[States].at(topology.size() + index), -slope,
                                1e-8 + 1e-4 * std::abs(slope));
                }
            }
        }
    }

    void momentumCarriesAVelocityOn() {
        Dice dice(2);
        const Topology topology{2, 3, 2};
        const Array start = initialStates(topology, 1, 0, 1);
        start.data<float>()[topology.size()] = 1;
        for (const Outcome& outcome : everyOutcome(
                 trainingWorkload(randomExamples(dice, topology, 3, 0), {topology, start, {0}, 0.5F}),
                 processor()))
            VERIFY_NEAR(outcome.outputs[States].at(0), start.at(0) + 0.875, 1e-6);
    }

    // Some rates are high enough for chaos, and some momenta for overflow.
    void randomTrainingsAgreeExactly() {
        Dice dice(3);
        for (int trial = 0; trial < 40; ++trial) {
            const Topology topology{dice.between(1, 19),
                                    dice.oneIn(4) ? dice.between(65, 200) : dice.between(1, 64),
                                    dice.oneIn(3) ? dice.between(3, 32) : 2};
            Training training{topology,
                              initialStates(topology, trial, 0, dice.oneIn(2) ? 1 : 3),
                              {static_cast<float>(std::pow(10, dice.real(-2, 2)))},
                              dice.oneIn(8) ? 2 : static_cast<float>(dice.real(0, 0.95)),
                              dice.between(1, 4)};
            if (dice.oneIn(3))
                training.rates.push_back(0.3F);
            QCOMPARE(firstDisagreement(trainingWorkload(
                         randomExamples(dice, topology, dice.between(1, 99), dice.between(0, 40)), training)),
                     "");
        }
    }

    void aTrainingLongerThanOneLaunchAgrees() {
        Dice dice(4);
        for (const auto& [topology, epochs] : {std::pair(Topology{2, 5, 2}, 103), {Topology{2, 5, 3}, 30}})
            QCOMPARE(firstDisagreement(trainingWorkload(
                         randomExamples(dice, topology, 1001, 7),
                         {topology, initialStates(topology, 1, 0, 2), {0.1F}, 0.5F, epochs})),
                     "");
    }

    void aTrainingCanGoOnFromItsState() {
        Dice dice(5);
        const Topology topology{4, 9, 3};
        const Examples examples = randomExamples(dice, topology, 30, 20);
        const auto train = [&](const Array& start, int epochs) {
            return compute(trainingWorkload(examples, {topology, start, {0.2F}, 0.8F, epochs}), processor());
        };
        const Array start = initialStates(topology, 1, 0, 1);
        const std::vector<Array> whole = train(start, 5);
        QCOMPARE(firstDifference(whole[States], train(train(start, 2)[States], 3)[States]), "");

        const Array classes = classify(topology, whole[States], examples.features);
        int right = 0;
        for (int row = 30; row < 50; ++row)
            right += classes.at(row) == examples.labels.at(row);
        QCOMPARE(whole[Scores].at(0), right);
    }

    void anEndlessTrainingIsRefused() {
        Dice dice(6);
        const Topology topology{9, 1000, 2};
        VERIFY_CONTAINS(refusalOf([&] {
                            trainingWorkload(
                                randomExamples(dice, topology, 10'000, 0),
                                {topology, initialStates(topology, 1, 0, 1), {1}, 0, 100'000'000});
                        }),
                        "fewer epochs");
    }
};

const bool registeredNetworkTest = registerSuite<NetworkTest>("compute/network", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "network_test.moc"
