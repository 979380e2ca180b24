#include "compute/core/picture.h"

#include "compute/core/gpu.h"
#include "compute/core/parallel.h"
#include "compute/core/shading.h"

#include <cstring>

namespace warpscope {

Picture Picture::reducedTo(int longestSide) const {
    Picture result = *this;
    const int columnStep = divideRoundingUp(grid.width, longestSide);
    const int rowStep = divideRoundingUp(grid.height, longestSide);
    result.grid.width = divideRoundingUp(grid.width, columnStep);
    result.grid.height = divideRoundingUp(grid.height, rowStep);
    result.grid.columnStride *= columnStep;
    result.grid.rowStride *= rowStep;
    return result;
}

Picture Picture::onDevice(UploadCache& uploads) const {
    Picture result = *this;
    for (Array* array : {&result.values, &result.second, &result.palette})
        *array = uploads.onDevice(*array);
    return result;
}

Array makePalette(const std::vector<Rgba>& colours) {
    Array palette(ElementType::UInt8, {std::ssize(colours), 4});
    std::memcpy(palette.bytes(), colours.data(), palette.byteCount());
    return palette;
}

Array colourPicture(const Picture& picture, const Stream& stream) {
    const int width = picture.grid.width;
    const Layout layout{ElementType::UInt8, {picture.grid.height, width, 4}};
    if constexpr (builtWithCuda) {
        if (picture.values.memory() == Memory::Device) {
            const Array devicePixels = allocateOnDevice(layout, stream);
            Array pixels = allocatePinned(layout);
            colourOnDevice(picture, devicePixels, stream);
            copyAsync(devicePixels, pixels, stream);
            stream.wait();
            return pixels;
        }
    }
    Array pixels(layout);
    parallelFor(picture.grid.height, grainFor(width), [&](std::int64_t first, std::int64_t last) {
        // A local copy, because the compiler must assume that byte stores change anything shared.
        const Shader shader(picture);
        const int columns = width;
        for (std::int64_t y = first; y < last; ++y) {
            Rgba* row = reinterpret_cast<Rgba*>(pixels.bytes()) + y * columns;
            for (int x = 0; x < columns; ++x)
                row[x] = shader.colourAt(x, static_cast<int>(y));
        }
    });
    return pixels;
}

} // namespace warpscope
