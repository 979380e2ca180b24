#pragma once

#include "compute/workbench/protocol.h"

#include <algorithm>
#include <span>

// What one request costs. `places` has a byte address for each active lane, and each reads or writes `size`
// bytes.
namespace warpscope::emulator {

struct LanePlace {
    std::uint64_t address = 0;
    int lane = 0;
};

struct RequestCost {
    int cost = 0;
    int least = 0;
    /// Two lanes that cost extra together.
    LanePlace first;
    LanePlace second;
};

/// The distinct 32-byte sectors of global memory.
inline RequestCost sectorsOf(std::span<LanePlace> places, int size) {
    using workbench::sectorBytes;
    RequestCost result{.first = places.front(), .second = places[places.size() > 1]};
    if (!std::ranges::is_sorted(places, {}, &LanePlace::address))
        std::ranges::sort(places, {}, &LanePlace::address);
    int bytes = 0;
    std::uint64_t nextSector = 0;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const std::uint64_t address = places[i].address;
        bytes += i == 0 || address != places[i - 1].address ? size : 0;
        const std::uint64_t end = (address + size - 1) / sectorBytes + 1;
        result.cost += static_cast<int>(end - std::max(nextSector, address / sectorBytes));
        nextSector = end;
    }
    result.least = (bytes + sectorBytes - 1) / sectorBytes;
    return result;
}

/// The passes through shared memory, in each of which a bank serves one word. Accesses of 8 and 16 bytes are
/// served a half and a quarter of the warp at a time.
inline RequestCost passesOf(std::span<const LanePlace> places, int size) {
    using namespace workbench;
    const int groupLanes = warpLanes / std::max(1, size / bankBytes);
    RequestCost result{.first = places.front(), .second = places.front()};
    for (std::size_t start = 0, end = 0; start < places.size(); start = end) {
        int words[bankCount] = {};
        const LanePlace* firstInBank[bankCount] = {};
        for (; end < places.size() && places[end].lane / groupLanes == places[start].lane / groupLanes;
             ++end) {
            const std::uint64_t word = places[end].address / bankBytes;
            const auto isSameWord = [&](const LanePlace& other) { return other.address / bankBytes == word; };
            const std::uint64_t bank = word % bankCount;
            if (words[bank] > 0 && std::ranges::any_of(places.subspan(start, end - start), isSameWord))
                continue;
            if (++words[bank] == 1)
                firstInBank[bank] = &places[end];
            else if (result.first.lane == result.second.lane)
                result = {result.cost, result.least, *firstInBank[bank], places[end]};
        }
        result.cost += std::ranges::max(words);
        ++result.least;
    }
    return result;
}

} // namespace warpscope::emulator
