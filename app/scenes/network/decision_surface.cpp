#include "app/scenes/network/decision_surface.h"

#include "compute/core/parallel.h"

#include <QColor>
#include <QLineF>

#include <array>
#include <cmath>
#include <numeric>

namespace warpscope {
namespace {

constexpr int mostDots = 2000;
constexpr int coarseSide = 150;
constexpr double dotRadius = 4;

using Vector = std::vector<float>;

float dot(const Vector& direction, const float* row) {
    return std::inner_product(direction.begin(), direction.end(), row, 0.0F);
}

// The principal component orthogonal to `other`, by power iteration. It is zero if no variance is left.
Vector principalDirection(const Dataset& dataset, const Vector& other) {
    const std::size_t count = other.size();
    Vector direction(count);
    for (std::size_t i = 0; i < count; ++i)
        direction[i] = std::cos(static_cast<float>(i) + dot(other, other.data())) + 0.3F;
    for (int round = 0; round < 40; ++round) {
        Vector next(count);
        for (int example = 0; example < std::min(dataset.examples.trainingRows, mostDots); ++example) {
            const float* row = dataset.examples.features.data<float>() + example * count;
            std::transform(
                row, row + count, next.begin(), next.begin(),
                [along = dot(direction, row)](float value, float sum) { return sum + along * value; });
        }
        std::ranges::transform(
            next, other, next.begin(),
            [along = dot(other, next.data())](float value, float part) { return value - along * part; });
        const float length = std::sqrt(dot(next, next.data()));
        std::ranges::transform(next, direction.begin(),
                               [&](float value) { return length > 1e-2F ? value / length : 0; });
    }
    return direction;
}

void blend(std::uint8_t* pixel, Rgba colour, double share) {
    const std::uint8_t channels[] = {colour.red, colour.green, colour.blue};
    for (int channel = 0; channel < 3; ++channel)
        pixel[channel] = static_cast<std::uint8_t>(
            std::lerp(pixel[channel], channels[channel], std::clamp(share, 0.0, 1.0)));
}

// The predicted class's colour, darker where the second class is close. Interpolates `outputs` bilinearly.
void paintPrediction(const Array& outputs, int x, int y, std::uint8_t* pixel) {
    const auto coarse = [](int fine) {
        return std::clamp((fine + 0.5) * coarseSide / DecisionSurface::side - 0.5, 0.0, coarseSide - 1.001);
    };
    const int classes = static_cast<int>(outputs.extent(2));
    const int left = static_cast<int>(coarse(x));
    const int top = static_cast<int>(coarse(y));
    const float* corner = outputs.data<float>() + std::int64_t{top * coarseSide + left} * classes;
    const auto between = [&](const float* first) {
        return first[0] + (first[classes] - first[0]) * (coarse(x) - left);
    };
    int leader = 0;
    double best = 0;
    double second = 0;
    for (int number = 0; number < classes; ++number) {
        const double upper = between(corner + number);
        const double value =
            upper + (between(corner + coarseSide * classes + number) - upper) * (coarse(y) - top);
        leader = value > best ? number : leader;
        second = std::max(second, std::min(best, value));
        best = std::max(best, value);
    }
    std::ranges::copy(std::array<std::uint8_t, 3>{0x11, 0x14, 0x1c}, pixel);
    blend(pixel, classColour(leader), 0.42 * std::sqrt(best - second));
}

} // namespace

Rgba classColour(int number) {
    static const auto colours = [] {
        std::array<Rgba, network::mostClasses> all;
        for (int index = 0; index < network::mostClasses; ++index) {
            // The golden angle keeps any number of hues apart.
            const QColor colour = QColor::fromHsv((208 + (index == 1 ? 190 : 137 * index)) % 360, 165, 255);
            all[index] = {static_cast<std::uint8_t>(colour.red()), static_cast<std::uint8_t>(colour.green()),
                          static_cast<std::uint8_t>(colour.blue())};
        }
        return all;
    }();
    return colours.at(number);
}

DecisionSurface::DecisionSurface(const Dataset& dataset)
    : m_across(principalDirection(dataset, Vector(dataset.features.size()))),
      m_up(principalDirection(dataset, m_across)) {
    std::vector<double> reaches;
    for (int example = 0; example < dataset.rows(); example += divideRoundingUp(dataset.rows(), mostDots)) {
        const float* row = dataset.examples.features.slice(example, 1).data<float>();
        m_dots.emplace_back(example, QPointF(dot(m_across, row), -dot(m_up, row)));
        reaches.push_back(std::max(std::abs(m_dots.back().second.x()), std::abs(m_dots.back().second.y())));
    }
    // Scale by the 99th percentile, so that a few outliers do not shrink the rest to a spot.
    std::ranges::sort(reaches);
    const double reach = 1.15 * reaches[reaches.size() * 99 / 100] + 1e-3;
    for (auto& [example, place] : m_dots)
        place = (place / reach + QPointF(1, 1)) * side / 2;
    for (Vector* direction : {&m_across, &m_up})
        std::ranges::for_each(*direction, [&](float& value) { value *= static_cast<float>(reach); });
}

Array DecisionSurface::paint(const Dataset& dataset, const network::Topology& topology,
                             const Array& state) const {
    const Array outputs = network::outputsOnPlane(topology, state, m_across, m_up, coarseSide);
    Array picture(ElementType::UInt8, {side, side, 3});
    const auto pixelAt = [pixels = picture.data<std::uint8_t>()](std::int64_t x, std::int64_t y) {
        return pixels + 3 * (y * side + x);
    };
    parallelFor(side, 16, [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t y = first; y < last; ++y) {
            for (int x = 0; x < side; ++x)
                paintPrediction(outputs, x, static_cast<int>(y), pixelAt(x, y));
        }
    });
    for (const auto& [example, place] : m_dots) {
        const Rgba colour = classColour(static_cast<int>(dataset.examples.labels.at(example)));
        const auto bound = [](double value) { return static_cast<int>(std::clamp<double>(value, 0, side)); };
        for (int y = bound(place.y() - 2 * dotRadius); y < bound(place.y() + 2 * dotRadius); ++y) {
            for (int x = bound(place.x() - 2 * dotRadius); x < bound(place.x() + 2 * dotRadius); ++x) {
                const double distance = std::hypot(x + 0.5 - place.x(), y + 0.5 - place.y());
                blend(pixelAt(x, y), {0x0b, 0x0d, 0x12}, dotRadius + 1.3 - distance);
                blend(pixelAt(x, y), colour,
                      std::min(dotRadius + 0.3 - distance,
                               example < dataset.examples.trainingRows ? 1 : distance - 1.8));
            }
        }
    }
    return picture;
}

std::optional<int> DecisionSurface::exampleAt(QPointF pixel) const {
    const auto distance = [&](const auto& entry) { return QLineF(entry.second, pixel).length(); };
    const auto nearest = std::ranges::min_element(m_dots, {}, distance);
    return distance(*nearest) < 2 * dotRadius ? std::optional(nearest->first) : std::nullopt;
}

} // namespace warpscope
