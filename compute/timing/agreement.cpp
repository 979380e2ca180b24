#include "compute/timing/agreement.h"

#include "compute/core/error.h"
#include "compute/core/parallel.h"

#include <cmath>
#include <limits>
#include <mutex>

namespace warpscope {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

template <typename T>
double distance(T expected, T actual, double floor) {
    if constexpr (std::is_integral_v<T>) {
        // Subtracted as integers: doubles cannot tell large 64-bit neighbours apart.
        return static_cast<double>(static_cast<std::uint64_t>(std::max(expected, actual)) -
                                   static_cast<std::uint64_t>(std::min(expected, actual)));
    } else {
        if (std::isnan(expected) || std::isnan(actual))
            return std::isnan(expected) == std::isnan(actual) ? 0 : infinity;
        const double first = std::max<double>(expected, floor);
        const double second = std::max<double>(actual, floor);
        return first == second ? 0 : std::abs(first - second);
    }
}

Agreement compareValues(const Array& expected, const Array& actual, double tolerance, double floor,
                        const std::stop_token& stop) {
    Agreement total;
    std::mutex mutex;
    visitElementType(expected.type(), [&]<typename T>(T) {
        const std::span<const T> left = expected.values<T>();
        const std::span<const T> right = actual.values<T>();
        parallelFor(expected.count(), grainFor(1), [&](std::int64_t first, std::int64_t last) {
            throwIfCancelled(stop);
            Agreement part{.compared = last - first};
            for (std::int64_t i = first; i < last; ++i) {
                if (left[i] == right[i])
                    continue;
                const double error = distance(left[i], right[i], floor);
                part.differing += error > tolerance;
                part.largestError = std::max(part.largestError, error);
            }
            const std::scoped_lock lock(mutex);
            total += part;
        });
    });
    return total;
}

} // namespace

Agreement& Agreement::operator+=(const Agreement& other) {
    compared += other.compared;
    differing += other.differing;
    allowed += other.allowed;
    largestError = std::max(largestError, other.largestError);
    return *this;
}

Agreement compareArrays(const Array& expected, const Array& actual, const Tolerance& tolerance) {
    if (expected.layout() != actual.layout())
        throw std::logic_error("only arrays of one layout can be compared");
    return compareTiles(expected, {&actual, 1}, tolerance);
}

Agreement compareTiles(const Array& expected, std::span<const Array> tiles, const Tolerance& tolerance,
                       const std::stop_token& stop) {
    const double floor =
        tolerance.rangeBelowPeak > 0 ? finiteRange(expected).high - tolerance.rangeBelowPeak : -infinity;
    Agreement total{
        .allowed = static_cast<std::int64_t>(tolerance.outlierShare * static_cast<double>(expected.count()))};
    for (const Array& tile : tiles) {
        if (tile.count() > 0)
            total += compareValues(expected.flattened().slice(total.compared, tile.count()), tile,
                                   tolerance.absolute, floor, stop);
    }
    if (total.compared != expected.count())
        throw std::logic_error("the tiles must cover the array");
    return total;
}

Agreement compareOutputs(const Workload& workload, std::span<const Array> expected,
                         std::span<const Array> actual) {
    Agreement total;
    for (std::size_t i = 0; i < workload.outputs.size(); ++i)
        total += compareArrays(expected[i], actual[i], workload.outputs[i].tolerance);
    return total;
}

} // namespace warpscope
