#include "compute/fingerprint/calibration.h"

#include "compute/core/error.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <string>

namespace warpscope::fingerprint {

std::vector<double> evenlySpaced(double first, double last, int points) {
    std::vector<double> values(points);
    for (int j = 0; j < points; ++j)
        values[j] = j == points - 1 ? last : first + (last - first) * j / (points - 1);
    return values;
}

std::vector<double> stretched(const std::vector<double>& curve, int points) {
    if (std::ssize(curve) == points)
        return curve;
    std::vector<double> values = evenlySpaced(0, static_cast<double>(curve.size() - 1), points);
    for (double& value : values) {
        const std::size_t below = std::min(static_cast<std::size_t>(value), curve.size() - 2);
        value = std::lerp(curve[below], curve[below + 1], value - static_cast<double>(below));
    }
    return values;
}

std::vector<double> polynomialCurve(const std::vector<double>& coefficients, int points) {
    std::vector<double> values = evenlySpaced(0, 1, points);
    for (double& value : values) {
        double sum = 0;
        for (const double coefficient : std::views::reverse(coefficients))
            sum = sum * value + coefficient;
        value = sum;
    }
    return values;
}

int firstReversal(const std::vector<double>& curve) {
    const double direction = curve.back() < curve.front() ? -1 : 1;
    for (std::size_t j = 1; j < curve.size(); ++j) {
        if (direction * (curve[j] - curve[j - 1]) < 0)
            return static_cast<int>(j);
    }
    return -1;
}

std::vector<double> indexTableFromPositions(const std::vector<double>& positions, int points) {
    if (const int entry = firstReversal(positions); entry >= 0 || positions.front() == positions.back())
        throw InputError("positions and wavelengths must rise or fall throughout, but entry " +
                         std::to_string(std::max(entry, 1)) + " does not continue in the same direction");
    const double direction = positions.back() < positions.front() ? -1 : 1;
    std::vector<double> table = evenlySpaced(positions.front(), positions.back(), points);
    std::size_t pixel = 0;
    for (double& entry : table) {
        while (pixel + 2 < positions.size() && direction * (positions[pixel + 1] - entry) < 0)
            ++pixel;
        const double step = positions[pixel + 1] - positions[pixel];
        entry = static_cast<double>(pixel) +
                (step == 0 ? 0 : std::clamp((entry - positions[pixel]) / step, 0.0, 1.0));
    }
    return table;
}

std::vector<double> departureFromLine(const std::vector<double>& curve) {
    std::vector<double> departure = evenlySpaced(curve.front(), curve.back(), static_cast<int>(curve.size()));
    std::ranges::transform(curve, departure, departure.begin(), std::minus());
    return departure;
}

// Projects the values on polynomials that Gram-Schmidt makes orthogonal under the weights.
std::vector<double> fittedCurve(const std::vector<double>& values, const std::vector<double>& weights,
                                int order) {
    const std::size_t count = values.size();
    const auto dot = [&](const std::vector<double>& a, const std::vector<double>& b) {
        double sum = 0;
        for (std::size_t j = 0; j < count; ++j)
            sum += weights[j] * a[j] * b[j];
        return sum;
    };
    const auto addProjection = [&](std::vector<double>& target, const std::vector<double>& of,
                                   const std::vector<double>& on, double sign) {
        const double share = sign * dot(of, on) / dot(on, on);
        for (std::size_t j = 0; j < count; ++j)
            target[j] += share * on[j];
    };
    std::vector<double> fit(count);
    std::vector<std::vector<double>> basis;
    for (int power = 0; power <= order; ++power) {
        std::vector<double> next = evenlySpaced(-1, 1, static_cast<int>(count));
        for (double& x : next)
            x = std::pow(x, power);
        for (const std::vector<double>& earlier : basis)
            addProjection(next, next, earlier, -1);
        addProjection(fit, values, next, 1);
        basis.push_back(std::move(next));
    }
    return fit;
}

} // namespace warpscope::fingerprint
