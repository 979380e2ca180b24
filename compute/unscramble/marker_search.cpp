#include "compute/unscramble/rows.h"

#include <cstring>
#include <unordered_map>

namespace warpscope::unscramble {
namespace {

// Enough rows to tell a score of 1 from chance, few enough for a photograph's million colours.
constexpr std::int64_t mostPixels = 1 << 20;
constexpr std::int64_t fewestRows = 64;

struct MarkerRun {
    std::uint64_t value = 0;
    int start = 0;
    int length = 0;
};

struct Tally {
    int rows = 0;
    /// Rows whose run is as long as the one before.
    int steadyRows = 0;
    std::int64_t totalLength = 0;
    int lastLength = 0;
    int x = 0;
    int y = 0;

    // Breaks ties: a marker has a constant length of more than one pixel, but is shorter than a background.
    auto rank() const { return std::tuple(rows, steadyRows, totalLength > rows, -totalLength, -y, -x); }
};

std::vector<MarkerRun> runsOf(const RowJob& job, const std::uint8_t* row) {
    std::vector<MarkerRun> runs;
    for (int x = 0; x < job.width; ++x) {
        std::uint64_t value = 0;
        std::memcpy(&value, row + x * job.pixelBytes, job.markerBytes);
        if (runs.empty() || runs.back().value != value)
            runs.push_back({value, x});
        ++runs.back().length;
    }
    if (runs.size() > 1 && runs.front().value == runs.back().value) {
        runs.front().length += runs.back().length;
        runs.pop_back();
    }
    return runs;
}

} // namespace

std::optional<MarkerGuess> guessMarker(const Array& image, const std::function<bool(const Marker&)>& accept) {
    const RowJob job = describeImage(image);
    const std::int64_t rows =
        std::min<std::int64_t>(job.height, std::max(fewestRows, mostPixels / job.width));
    std::unordered_map<std::uint64_t, Tally> tallies;
    for (std::int64_t i = 0; i < rows; ++i) {
        const std::int64_t y = i * job.height / rows;
        auto runs = runsOf(job, reinterpret_cast<const std::uint8_t*>(image.bytes()) + y * job.rowBytes());
        std::ranges::sort(runs, {}, &MarkerRun::value);
        for (std::size_t first = 0, end = 0; first < runs.size(); first = end) {
            const MarkerRun& run = runs[first];
            while (end < runs.size() && runs[end].value == run.value)
                ++end;
            Tally& tally =
                tallies.try_emplace(run.value, Tally{.x = run.start, .y = static_cast<int>(y)}).first->second;
            if (end - first == 1) {
                ++tally.rows;
                tally.steadyRows += run.length == tally.lastLength;
                tally.totalLength += run.length;
                tally.lastLength = run.length;
            }
        }
    }

    const Tally* best = nullptr;
    for (const auto& [value, tally] : tallies) {
        if ((!best || tally.rank() > best->rank()) && (!accept || accept(markerAt(image, tally.x, tally.y))))
            best = &tally;
    }
    if (!best)
        return std::nullopt;
    return MarkerGuess{markerAt(image, best->x, best->y), best->rows / static_cast<double>(rows)};
}

} // namespace warpscope::unscramble
