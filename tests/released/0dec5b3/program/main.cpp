// Uses each released part of the library as a user's program would. Every answer in output.txt follows
// from the arithmetic, so none depends on the machine.

#include "compute/core/error.h"
#include "compute/fingerprint/fingerprint.h"
#include "compute/mandelbrot/survey.h"
#include "compute/mandelbrot/view.h"
#include "compute/maxpool/maxpool.h"
#include "compute/network/network.h"
#include "compute/timing/comparison.h"
#include "compute/timing/run.h"
#include "compute/unscramble/unscramble.h"

#include <iostream>

namespace ws = warpscope;

namespace {

void print(const char* label, const ws::Array& array) {
    std::cout << label << ':';
    for (std::int64_t i = 0; i < array.count(); ++i)
        std::cout << ' ' << array.at(i);
    std::cout << '\n';
}

std::vector<ws::Array> onCpu(const ws::Workload& workload) {
    return ws::compute(workload, ws::Processor::Cpu);
}

ws::Array grid() {
    return ws::Array::from<float>({3, 1, 4, 1, 5, 9, 2, 6}).reshaped({2, 4});
}

void pool() {
    const auto maxima = onCpu(ws::maxpool::poolWorkload(grid(), {.indices = true}));
    print("maxima", maxima[0]);
    print("winners", maxima[1]);
    print("unpooled", ws::maxpool::unpooled(maxima[0], maxima[1], grid().shape()));
    const ws::maxpool::Options averaging{.operation = ws::maxpool::Operation::Average};
    print("averages", onCpu(ws::maxpool::poolWorkload(grid(), averaging))[0]);
}

void unscramble() {
    const auto rows = ws::Array::from<std::uint8_t>({2, 7, 1, 3, 4, 7}).reshaped({2, 3});
    const ws::unscramble::Marker marker = ws::unscramble::markerAt(rows, 1, 0);
    print("unscrambled", onCpu(ws::unscramble::unscrambleWorkload(rows, marker))[0]);
}

void resample() {
    const ws::fingerprint::Options options{.crop = {.first = 1, .end = 4},
                                           .table = {0, 1.5},
                                           .stage = ws::fingerprint::Stage::Resampled,
                                           .interpolation = ws::fingerprint::Interpolation::Linear};
    print("resampled", onCpu(ws::fingerprint::spectraWorkload(grid(), options))[0]);
    try {
        ws::fingerprint::checkTable({0, 50}, options.crop.width());
    } catch (const ws::InputError&) {
        std::cout << "a table beyond the line: refused\n";
    }
}

// The three pixels are c = -2, 0 and 2, each plus 0.5.
void iterate() {
    ws::mandelbrot::ReferenceCache references;
    const auto place = ws::mandelbrot::Place::parse("0.5", "0", "2");
    const ws::mandelbrot::Raster raster{.width = 3, .height = 1};
    print("counts", onCpu(ws::mandelbrot::viewWorkload(place, raster, {.iterations = 50}, references))[0]);
}

void learn() {
    const ws::network::Topology topology{.features = 1, .hidden = 4, .classes = 2};
    const ws::network::Examples examples{.features = ws::Array::from<float>({-1, 1, -2, 2}).reshaped({4, 1}),
                                         .labels = ws::Array::from<std::int32_t>({0, 1, 0, 1}),
                                         .trainingRows = 2};
    const ws::network::Training training{.topology = topology,
                                         .starts = ws::network::initialStates(topology, 1, 0, 1),
                                         .rates = {1},
                                         .epochs = 500};
    const ws::Array state = onCpu(ws::network::trainingWorkload(examples, training))[ws::network::States];
    print("classes", ws::network::classify(topology, state, examples.features));
}

void compareVariants() {
    const ws::Workload workload = ws::maxpool::poolWorkload(grid(), {});
    ws::Comparison comparison(workload.withRungs().drivenBy("thread-a-plane"), ws::Stream());
    for (int index = 0; index < comparison.variantCount(); ++index)
        comparison.measure(index);
    const std::vector<ws::VariantTiming> timings = comparison.timings();
    std::cout << "variants: " << timings[0].name << ", " << timings[1].name << '\n'
              << "differing: " << timings[1].agreement.value().differing << '\n';
}

void runOwnWorkload() {
    const auto prepare = [](const ws::Stream&) {
        const auto negate = [](const ws::Step& step) {
            step.outputs[0].data<float>()[step.index] = -step.inputs[0].data<float>()[step.index];
        };
        return ws::Program{.step = negate, .stepCount = grid().count()};
    };
    const ws::Workload workload{
        .name = "negation",
        .inputs = {grid()},
        .outputs = {{.name = "negated", .layout = grid().layout()}},
        .variants = {{.name = "A step a value", .processor = ws::Processor::Cpu, .prepare = prepare}}};
    const ws::Variant& variant = workload.fastest(ws::Processor::Cpu);
    ws::Run run(workload, variant);
    run.execute();
    print("negated", run.outputs()[0]);
    std::cout << "first call: " << (ws::firstCallTime(workload, variant) ? "timed" : "not timed") << '\n';
}

} // namespace

int main() try {
    pool();
    unscramble();
    resample();
    iterate();
    learn();
    compareVariants();
    runOwnWorkload();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
