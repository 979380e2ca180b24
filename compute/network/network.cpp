#include "compute/network/network.h"

#include "compute/core/error.h"
#include "compute/core/standard_variants.h"
#include "compute/network/neuron.h"

#include <random>

namespace warpscope::network {
namespace {

// This would take hours on a CPU.
constexpr double mostOperations = 1e15;
constexpr std::int64_t mostResultBytes = std::int64_t{4} << 30;

void check(const Topology& topology) {
    const auto within = [](int value, int least, int most, const char* what) {
        if (value < least || value > most)
            throw InputError("a network may have from " + std::to_string(least) + " to " +
                             std::to_string(most) + " " + what + ", not " + std::to_string(value));
    };
    within(topology.features, 1, mostFeatures, "features");
    within(topology.hidden, 1, mostHidden, "hidden units");
    within(topology.classes, 2, mostClasses, "classes");
}

// A sample has fewer networks; then fewer epochs of one network; then fewer rows of one epoch.
Workload sampleOf(Examples examples, Training training, double share) {
    const auto thin = [&](std::int64_t count) {
        const std::int64_t kept = shareOf(count, share);
        share = kept > 1 ? 1 : share * static_cast<double>(count);
        return kept;
    };
    training.rates.resize(thin(std::ssize(training.rates)));
    training.starts = training.starts.slice(0, thin(training.starts.extent(0)));
    training.epochs = static_cast<int>(thin(training.epochs));
    if (share < 1) {
        examples.trainingRows = static_cast<int>(thin(examples.trainingRows));
        examples.features = examples.features.slice(0, examples.trainingRows);
        examples.labels = examples.labels.slice(0, examples.trainingRows);
    }
    return trainingWorkload(examples, training);
}

} // namespace

Array initialStates(const Topology& topology, std::uint64_t seed, int first, int count) {
    check(topology);
    Array states(ElementType::Float32, {count, 2, topology.rows(), topology.pitch()});
    std::ranges::fill(states.values<float>(), 0.0F);
    for (int start = 0; start < count; ++start) {
        // Uses the engine directly, because standard distributions differ between C++ libraries.
        std::mt19937_64 engine(seed * 1'000'003 + first + start);
        auto* weights = states.slice(start, 1).data<float>();
        for (int row = 0; row < topology.outputBiasRow(); ++row) {
            const double reach = 1 / std::sqrt(row > topology.features ? topology.hidden : topology.features);
            for (int unit = 0; unit < topology.hidden; ++unit)
                weights[row * topology.pitch() + unit] =
                    static_cast<float>(reach * (static_cast<double>(engine() >> 11) * 0x1p-52 - 1));
        }
    }
    return states;
}

Workload trainingWorkload(const Examples& examples, const Training& training) {
    const Topology& topology = training.topology;
    check(topology);
    const std::int64_t rows = examples.labels.count();
    if (examples.trainingRows < 1 || examples.trainingRows > rows || training.epochs < 1 ||
        training.rates.empty())
        throw InputError("a training needs at least one row, one epoch and one rate");
    if (examples.features.shape() != Shape{rows, topology.features} ||
        training.starts.count() != 2 * training.starts.extent(0) * topology.size())
        throw InputError("the features or the starting weights do not fit the network");
    const auto starts = static_cast<int>(training.starts.extent(0));
    const TrainingJob job{topology,
                          examples.trainingRows,
                          static_cast<int>(rows - examples.trainingRows),
                          training.epochs,
                          starts,
                          starts * static_cast<int>(training.rates.size()),
                          training.momentum};

    Workload workload{
        .name = job.networks > 1 ? "networks" : "network",
        .inputs = {examples.features, examples.labels, training.starts, Array::from(training.rates)},
        .outputs = {{"states", {ElementType::Float32, {job.networks, 2, topology.rows(), topology.pitch()}}},
                    {"losses", {ElementType::Float32, {job.networks, job.epochs}}},
                    {"scores", {ElementType::Int32, {job.networks}}}},
        .sample = [=](double share) { return sampleOf(examples, training, share); },
        .items = static_cast<double>(job.updates()) * job.networks,
        .itemName = "row updates"};
    // Per weight, one operation forward and three for the update; and about 18 per sigmoid.
    workload.operations =
        workload.items * topology.hidden * (4.0 * (topology.features + 1 + topology.outputs()) + 18);
    workload.bytes = examples.features.byteCount() + training.starts.byteCount() + outputBytesOf(workload);
    if (workload.operations > mostOperations || workload.bytes > mostResultBytes)
        throw InputError("this training would take over 1e15 operations or 4 GiB; use fewer epochs, hidden "
                         "units or networks");
    workload.setVariants(trainingVariants(job));
    return workload;
}

} // namespace warpscope::network
