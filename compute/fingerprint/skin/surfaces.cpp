#include "compute/fingerprint/skin/surfaces.h"

#include <array>

namespace warpscope::fingerprint {
namespace {

// The mean distance between the odd frames' layers and their neighbours'. NaN without any skin.
double mismatchAt(const Map (&layers)[2], int shift) {
    constexpr float furthest = 8;
    const std::int64_t lines = layers[0].width;
    const std::int64_t frames = layers[0].height;
    double sum = 0;
    double count = 0;
    for (const Map& layer : layers) {
        for (std::int64_t y = 1; y < frames; y += 2 * (frames / 64 + 1)) {
            for (std::int64_t x = std::max(0, -shift); x < lines - std::max(0, shift); ++x) {
                const float expected = (layer.at(x, y - 1) + layer.at(x, y + 1 < frames ? y + 1 : y - 1)) / 2;
                if (const float distance = std::abs(layer.at(x + shift, y) - expected);
                    !std::isnan(distance)) {
                    sum += std::min(distance, furthest);
                    ++count;
                }
            }
        }
    }
    return sum / count;
}

struct Neighbour {
    std::int64_t frame = 0;
    /// What to add to its depths, since a finger moves between frames.
    float offset = 0;
};

class AlignedFrames {
public:
    AlignedFrames(const Array& findings, int shift)
        : m_findings(findings.data<float>()), m_frames(findings.extent(0)), m_lines(findings.extent(1)),
          m_shift(shift) {}

    const float* at(std::int64_t frame, std::int64_t line) const {
        return m_findings + (frame * m_lines + recordedLine(frame, line, m_lines, m_shift)) * FindingsPerLine;
    }

    /// Pairs of frames, one on each side, that show the same skin. The volume is mirrored at its ends.
    std::vector<Neighbour> neighboursOf(std::int64_t frame) const {
        std::vector<Neighbour> neighbours;
        for (int distance = 1; distance <= reach && 2 * distance < m_frames; ++distance) {
            const std::int64_t before = std::abs(frame - distance);
            const std::int64_t after = m_frames - 1 - std::abs(m_frames - 1 - frame - distance);
            const float tolerance = 6.0F / static_cast<float>(distance);
            const Neighbour pair[] = {{before, offsetBetween(frame, before, tolerance)},
                                      {after, offsetBetween(frame, after, tolerance)}};
            if (std::isnan(pair[0].offset + pair[1].offset))
                break;
            neighbours.insert(neighbours.end(), std::begin(pair), std::end(pair));
        }
        return neighbours;
    }

    float medianWith(float own, const std::vector<Neighbour>& neighbours, std::int64_t line,
                     LineFinding layer) const {
        std::array<float, 2 * reach> others{};
        std::size_t count = 0;
        for (const Neighbour& neighbour : neighbours) {
            others[count] = at(neighbour.frame, line)[layer] + neighbour.offset;
            if (std::isnan(others[count]))
                break;
            ++count;
        }
        if (count < 2)
            return own;
        // The median is the frame's own depth, limited to the middle two of the others.
        float low = std::min(others[0], others[1]);
        float high = std::max(others[0], others[1]);
        if (count == 4) {
            low = std::max(low, std::min(others[2], others[3]));
            high = std::min(high, std::max(others[2], others[3]));
        }
        return std::clamp(own, std::min(low, high), std::max(low, high));
    }

private:
    static constexpr int reach = 2;

    // If one layer's path has failed, the other still shows that the frames belong together.
    float offsetBetween(std::int64_t frame, std::int64_t other, float tolerance) const {
        const float offset = offsetOf(SurfaceDepth, frame, other, tolerance);
        return std::isnan(offset) ? offsetOf(JunctionDepth, frame, other, tolerance) : offset;
    }

    // The median distance. NaN if many lines differ from that by more than `tolerance`.
    float offsetOf(LineFinding layer, std::int64_t frame, std::int64_t other, float tolerance) const {
        std::vector<float> offsets;
        for (std::int64_t line = 0; line < m_lines; line += m_lines / 128 + 1) {
            if (const float offset = at(frame, line)[layer] - at(other, line)[layer]; !std::isnan(offset))
                offsets.push_back(offset);
        }
        if (offsets.empty())
            return NAN;
        const auto middle = offsets.begin() + std::ssize(offsets) / 2;
        std::ranges::nth_element(offsets, middle);
        const auto close =
            std::ranges::count_if(offsets, [&](float one) { return std::abs(one - *middle) <= tolerance; });
        return 4 * close >= 3 * std::ssize(offsets) ? *middle : NAN;
    }

    const float* m_findings;
    std::int64_t m_frames;
    std::int64_t m_lines;
    int m_shift;
};

} // namespace

Map mapOf(const Array& findings, LineFinding finding) {
    const Map shape{findings.extent(1), findings.extent(0)};
    return shape.filledWith([&, all = findings.data<float>()](std::int64_t x, std::int64_t y) {
        return all[(y * shape.width + x) * FindingsPerLine + finding];
    });
}

int estimateTwoWayShift(const Array& findings) {
    const Map layers[] = {mapOf(findings, SurfaceDepth), mapOf(findings, JunctionDepth)};
    const int reach = static_cast<int>(std::min<std::int64_t>(findings.extent(1) / 8, 128));
    std::vector<double> mismatches(2 * reach + 1);
    parallelFor(std::ssize(mismatches), 4, [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t i = first; i < last; ++i)
            mismatches[i] = mismatchAt(layers, static_cast<int>(i) - reach);
    });
    // A shift must be clearly better than none.
    int best = 0;
    double least = 0.95 * mismatches[reach];
    for (int shift = -reach; shift <= reach; ++shift) {
        if (mismatches[reach + shift] < least) {
            least = mismatches[reach + shift];
            best = shift;
        }
    }
    return best;
}

Array joinFrames(const Array& findings, int shift) {
    const std::int64_t frames = findings.extent(0);
    const std::int64_t lines = findings.extent(1);
    const AlignedFrames aligned(findings, shift);
    Array joined(findings.layout());
    parallelFor(frames, grainFor(4 * lines * FindingsPerLine), [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t frame = first; frame < last; ++frame) {
            const std::vector<Neighbour> neighbours = aligned.neighboursOf(frame);
            auto* own = joined.slice(frame, 1).data<float>();
            for (std::int64_t line = 0; line < lines; ++line, own += FindingsPerLine) {
                std::copy_n(aligned.at(frame, line), FindingsPerLine, own);
                for (const LineFinding layer : {SurfaceDepth, JunctionDepth})
                    own[layer] = aligned.medianWith(own[layer], neighbours, line, layer);
            }
        }
    });
    return joined;
}

} // namespace warpscope::fingerprint
