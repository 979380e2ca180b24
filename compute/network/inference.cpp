#include "compute/core/parallel.h"
#include "compute/network/network.h"
#include "compute/network/neuron.h"

#include <algorithm>

namespace warpscope::network {

Array classify(const Topology& topology, const Array& state, const Array& features) {
    Array classes(ElementType::Int64, {features.extent(0)});
    const RowCode code = tunedRowCode();
    parallelFor(classes.count(), grainFor(topology.size()), [&](std::int64_t first, std::int64_t last) {
        std::vector<float> hidden(topology.pitch());
        float outputs[mostClasses];
        for (std::int64_t row = first; row < last; ++row) {
            code.forward(topology, state.data<float>(), features.data<float>() + row * topology.features,
                         hidden.data(), outputs);
            classes.data<std::int64_t>()[row] = classOf(topology, outputs);
        }
    });
    return classes;
}

// On a plane, the network is one of two features.
Array outputsOnPlane(const Topology& topology, const Array& state, std::span<const float> across,
                     std::span<const float> up, int side) {
    const Topology flat{2, topology.hidden, topology.classes};
    const int pitch = topology.pitch();
    const float* weights = state.data<float>();
    std::vector<float> projected(flat.size());
    for (int feature = 0; feature < topology.features; ++feature) {
        for (int unit = 0; unit < topology.hidden; ++unit) {
            projected[unit] += weights[feature * pitch + unit] * across[feature];
            projected[pitch + unit] += weights[feature * pitch + unit] * up[feature];
        }
    }
    std::copy(weights + topology.features * pitch, weights + topology.size(), projected.begin() + 2 * pitch);

    Array all(ElementType::Float32, {side, side, topology.classes});
    const RowCode code = tunedRowCode();
    parallelFor(std::int64_t{side} * side, grainFor(flat.size()), [&](std::int64_t first, std::int64_t last) {
        std::vector<float> hidden(pitch);
        const auto coordinate = [&](std::int64_t index) {
            return static_cast<float>(2 * index + 1 - side) / static_cast<float>(side);
        };
        for (std::int64_t pixel = first; pixel < last; ++pixel) {
            const float point[] = {coordinate(pixel % side), -coordinate(pixel / side)};
            float* outputs = all.data<float>() + pixel * topology.classes;
            code.forward(flat, projected.data(), point, hidden.data(), outputs + (topology.classes == 2));
            if (topology.classes == 2)
                outputs[0] = 1 - outputs[1];
        }
    });
    return all;
}

} // namespace warpscope::network
