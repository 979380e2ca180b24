#include "compute/mandelbrot/hidden_message.h"

#include "compute/core/error.h"
#include "compute/mandelbrot/escape.h"

namespace warpscope::mandelbrot {

Workload expectedIndicesWorkload(const Region& region, int width, int height, int iterations) {
    if (iterations < 1 || iterations > 256)
        throw InputError("the iteration limit must be from 1 to 256, the most entries that a palette has");
    if (width < 1 || height < 1 || region.width <= 0 || region.height <= 0)
        throw InputError("the region's width and height must be positive");

    // Each coordinate is computed from its index. Summing steps would add enough error to lose the message.
    Offsets columns(width);
    Offsets rows(height);
    for (int x = 0; x < width; ++x)
        columns[x] = region.left + x * region.width / width;
    for (int y = 0; y < height; ++y)
        rows[y] = {0, region.bottom + (height - 1 - y) * region.height / height};
    const EscapeJob job{.limit = iterations, .record = EscapeJob::Record::PaletteIndices};
    return escapeWorkload("level 31", job, columns, rows);
}

Differences findDifferences(const Array& expected, const Array& actual) {
    if (expected.shape() != actual.shape())
        throw InputError("the two pictures differ in size");
    const auto left = expected.values<std::uint8_t>();
    const auto right = actual.values<std::uint8_t>();
    Differences found;
    for (std::size_t i = 0; i < left.size(); ++i) {
        const int difference = left[i] - right[i];
        if (std::abs(difference) == bitOffset)
            found.bits.push_back(difference < 0);
        else if (difference != 0)
            ++found.strays;
    }
    return found;
}

Array arrangeMessage(const std::vector<std::uint8_t>& bits, std::int64_t width) {
    const std::int64_t count = std::ssize(bits);
    if (count == 0)
        throw InputError("no pixel differs from the recomputed picture, so there is no message");
    if (width == 0) {
        width = static_cast<std::int64_t>(std::sqrt(static_cast<double>(count)));
        while (count % width != 0)
            --width;
    }
    if (width < 0 || count % width != 0) {
        throw InputError("the message has " + std::to_string(count) + " bits, which do not fill rows of " +
                         std::to_string(width));
    }
    return Array::from(bits).reshaped({count / width, width});
}

} // namespace warpscope::mandelbrot
