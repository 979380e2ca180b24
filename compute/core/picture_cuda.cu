#include "compute/core/blender.h"
#include "compute/core/launch.cuh"
#include "compute/core/shading.h"

namespace warpscope {
namespace {

constexpr int tileWidth = 32;
constexpr int tileHeight = 8;

struct IntoSurface {
    cudaSurfaceObject_t surface;

    __device__ void store(int x, int y, Rgba colour) const {
        surf2Dwrite(make_uchar4(colour.red, colour.green, colour.blue, colour.alpha), surface, x * 4, y);
    }
};

struct IntoMemory {
    Rgba* pixels;
    std::int64_t width;

    __device__ void store(int x, int y, Rgba colour) const { pixels[y * width + x] = colour; }
};

// Tiles are numbered along x alone, because a grid's y ends at 65,535.
template <typename Target>
__global__ void colourPixels(Shader shader, Target target, unsigned tilesAcross) {
    const int x = blockIdx.x % tilesAcross * tileWidth + threadIdx.x;
    const int y = blockIdx.x / tilesAcross * tileHeight + threadIdx.y;
    if (x < shader.grid().width && y < shader.grid().height)
        target.store(x, y, shader.colourAt(x, y));
}

template <typename Target>
void colourInto(const Picture& picture, Target target, const Stream& stream) {
    const unsigned across = divideRoundingUp(picture.grid.width, tileWidth);
    const unsigned down = divideRoundingUp(picture.grid.height, tileHeight);
    launchKernel("colouring", colourPixels<Target>, {dim3(across * down), dim3(tileWidth, tileHeight)},
                 stream, Shader(picture), target, across);
}

__global__ void gatherElements(const std::byte* values, PixelGrid grid, int size, std::byte* dense) {
    const std::int64_t pixel = threadItem() / grid.channels;
    if (pixel / grid.width >= grid.height)
        return;
    const std::int64_t index = pixel / grid.width * grid.rowStride + pixel % grid.width * grid.columnStride +
                               threadItem() % grid.channels * grid.channelStride;
    for (int byte = 0; byte < size; ++byte)
        dense[threadItem() * size + byte] = values[index * size + byte];
}

__global__ void blendPixels(Blender blender, int columns, std::int64_t count, std::uint8_t* frame) {
    if (const std::int64_t pixel = threadItem(); pixel < count)
        blender.store(static_cast<int>(pixel % columns), static_cast<int>(pixel / columns),
                      frame + 3 * pixel);
}

} // namespace

void blendOnDevice(const Blender& blender, const Array& frame, const Stream& stream) {
    launchKernel("blending", blendPixels, threadPerItem(frame.count() / 3), stream, blender,
                 static_cast<int>(frame.extent(1)), frame.count() / 3, frame.data<std::uint8_t>());
}

Array gatheredFromDevice(const Array& values, const PixelGrid& grid, const Layout& layout) {
    const Stream stream(Stream::Priority::Interactive);
    const Array dense = allocateOnDevice(layout, stream);
    launchKernel("excerpt", gatherElements, threadPerItem(dense.count()), stream, values.bytes(), grid,
                 byteSize(layout.type), dense.bytes());
    stream.wait();
    return toHost(dense);
}

void colourOnDevice(const Picture& picture, const Array& pixels, const Stream& stream) {
    colourInto(picture, IntoMemory{reinterpret_cast<Rgba*>(pixels.bytes()), picture.grid.width}, stream);
}

void colourIntoSurface(const Picture& picture, unsigned long long surface, const Stream& stream) {
    colourInto(picture, IntoSurface{surface}, stream);
}

} // namespace warpscope
