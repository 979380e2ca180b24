#pragma once

#include "compute/core/blend.h"
#include "compute/core/picture.h"

#include <cmath>

namespace warpscope {

/// The arithmetic of blendLayers(), for both processors.
class Blender {
public:
    Blender(const Layer& under, const Layer& over, float weight)
        : m_under(under), m_over(over), m_weight(over.pixels.isNull() ? 0 : weight) {}

    WARPSCOPE_HD void store(int x, int y, std::uint8_t* rgb) const {
        const float weight = m_weight > 0 ? m_weight * m_over.reach(x, y) : 0;
        float light[3] = {};
        if (weight < 1)
            m_under.add(x, y, 1 - weight, light);
        if (weight > 0)
            m_over.add(x, y, weight, light);
        for (int channel = 0; channel < 3; ++channel)
            rgb[channel] = static_cast<std::uint8_t>(static_cast<int>(2 * sqrtf(light[channel]) + 1) / 2);
    }

private:
    WARPSCOPE_HD static float clamped(float value, float low, float high) {
        return value < low ? low : value > high ? high : value;
    }

    struct Source {
        const Rgba* pixels;
        int columns;
        int rows;
        float left;
        float top;
        float step;

        explicit Source(const Layer& layer)
            : pixels(reinterpret_cast<const Rgba*>(layer.pixels.bytes())),
              columns(pixels ? static_cast<int>(layer.pixels.extent(1)) : 0),
              rows(pixels ? static_cast<int>(layer.pixels.extent(0)) : 0), left(layer.left), top(layer.top),
              step(layer.step) {}

        // Feathering: the weight rises from 0 at the layer's edge to 1 further in, which hides the edge.
        WARPSCOPE_HD float reach(int x, int y) const {
            constexpr float feather = 24;
            const auto inward = [](float position, int size) {
                return position + position < static_cast<float>(size) ? position
                                                                      : static_cast<float>(size) - position;
            };
            const float across = inward(left + (static_cast<float>(x) + 0.5F) * step, columns);
            const float down = inward(top + (static_cast<float>(y) + 0.5F) * step, rows);
            return clamped((across < down ? across : down) / feather, 0, 1);
        }

        // Averages in linear light, with squaring as an approximate gamma curve.
        WARPSCOPE_HD void add(int x, int y, float weight, float* light) const {
            const float fromX =
                clamped(left + static_cast<float>(x) * step, 0, static_cast<float>(columns) - step);
            const float fromY =
                clamped(top + static_cast<float>(y) * step, 0, static_cast<float>(rows) - step);
            const auto covered = [&](int cell, float from) {
                return clamped(from + step - static_cast<float>(cell), 0, 1) -
                       clamped(from - static_cast<float>(cell), 0, 1);
            };
            const float share = weight / (step * step);
            for (int row = fromY > 0 ? static_cast<int>(fromY) : 0;
                 row < rows && static_cast<float>(row) < fromY + step; ++row) {
                const float rowShare = share * covered(row, fromY);
                for (int column = fromX > 0 ? static_cast<int>(fromX) : 0;
                     column < columns && static_cast<float>(column) < fromX + step; ++column) {
                    const Rgba colour = pixels[std::int64_t{row} * columns + column];
                    const float part = rowShare * covered(column, fromX);
                    light[0] += part * static_cast<float>(colour.red * colour.red);
                    light[1] += part * static_cast<float>(colour.green * colour.green);
                    light[2] += part * static_cast<float>(colour.blue * colour.blue);
                }
            }
        }
    };

    Source m_under;
    Source m_over;
    float m_weight;
};

/// Queues the blending into `frame`, in device memory.
void blendOnDevice(const Blender& blender, const Array& frame, const Stream& stream);

} // namespace warpscope
