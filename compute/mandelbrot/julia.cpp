#include "compute/mandelbrot/julia.h"

#include "compute/core/parallel.h"

namespace warpscope::mandelbrot {
namespace {

constexpr int juliaIterations = 300;
constexpr double reach = 1.7;

double distanceFrom(double x, double y, std::complex<double> c) {
    double slopeNorm = 1;
    for (int n = 0; n < juliaIterations; ++n) {
        const double norm = x * x + y * y;
        if (norm > 1e4)
            return slopeNorm > 0 ? std::sqrt(norm / slopeNorm) * std::log(norm) / 2 : reach;
        // Interior detection: only an attracting cycle makes the derivative this small.
        if (slopeNorm < 1e-12)
            break;
        slopeNorm *= 4 * norm;
        const double nextX = x * x - y * y + c.real();
        y = 2 * x * y + c.imag();
        x = nextX;
    }
    return -1;
}

} // namespace

Array juliaDistances(std::complex<double> c, int side) {
    Array distances(ElementType::Float32, {side, side});
    const std::span<float> values = distances.values<float>();
    const double pixel = 2 * reach / side;
    // The set is symmetric about the origin, so only the upper half is computed.
    parallelFor((side + 1) / 2, 4, [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t y = first; y < last; ++y) {
            for (int x = 0; x < side; ++x) {
                const double distance = distanceFrom((x + 0.5) * pixel - reach,
                                                     reach - (static_cast<double>(y) + 0.5) * pixel, c);
                values[y * side + x] = values[distances.count() - 1 - y * side - x] =
                    static_cast<float>(distance < 0 ? -1 : distance / pixel);
            }
        }
    });
    return distances;
}

} // namespace warpscope::mandelbrot
