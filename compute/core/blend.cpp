#include "compute/core/blend.h"

#include "compute/core/blender.h"
#include "compute/core/gpu.h"
#include "compute/core/parallel.h"

namespace warpscope {

Array blendLayers(const Layer& under, const Layer& over, float weight, int columns, int rows,
                  const Stream& stream) {
    const Blender shared(under, over, weight);
    const Layout layout{ElementType::UInt8, {rows, columns, 3}};
    if constexpr (builtWithCuda) {
        if (under.pixels.memory() == Memory::Device) {
            const Array deviceFrame = allocateOnDevice(layout, stream);
            Array frame = allocatePinned(layout);
            blendOnDevice(shared, deviceFrame, stream);
            copyAsync(deviceFrame, frame, stream);
            stream.wait();
            return frame;
        }
    }
    Array frame(layout);
    parallelFor(rows, grainFor(columns), [&](std::int64_t first, std::int64_t last) {
        // A local copy, because the compiler must assume that byte stores change anything shared.
        const Blender blender = shared;
        auto* rgb = frame.slice(first, 1).data<std::uint8_t>();
        for (int y = static_cast<int>(first); y < last; ++y) {
            for (int x = 0; x < columns; ++x, rgb += 3)
                blender.store(x, y, rgb);
        }
    });
    return frame;
}

} // namespace warpscope
