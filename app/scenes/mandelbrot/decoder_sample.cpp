#include "app/scenes/common/palettes.h"
#include "app/scenes/common/sample_data.h"
#include "app/scenes/mandelbrot/decoder_scene.h"
#include "compute/mandelbrot/hidden_message.h"
#include "compute/timing/run.h"

namespace warpscope {
namespace {

std::vector<Rgba> samplePalette() {
    const std::vector<Rgba> gradient = sampleGradient(cyclicStops("lagoon"), true, 2048);
    std::vector<Rgba> palette(256);
    for (int index = 0; index < 256; ++index)
        palette[index] = gradient[index * gradient.size() / puzzleIterations % gradient.size()];
    return palette;
}

} // namespace

Array sampleMessage() {
    // Both sides are prime, so the decoder can find the shape by factoring the number of bits.
    constexpr int width = 37;
    constexpr int height = 43;
    constexpr std::string_view words[] = {"WARP", "SCOPE", "SEES", "ALL"};
    Array bitmap(ElementType::UInt8, {height, width});
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            bool ink = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            for (int line = 0; line < 4; ++line)
                ink |= isInk(words[line], x - (width - letteringWidth(words[line])) / 2,
                             y - 3 - line * (letterHeight + 3));
            bitmap.data<std::uint8_t>()[y * width + x] = ink;
        }
    }
    return bitmap;
}

Image decoderSample() {
    const Array indices =
        compute(mandelbrot::expectedIndicesWorkload({}, 640, 480, puzzleIterations), Processor::Cpu).front();
    std::vector<std::uint8_t*> carriers;
    for (std::uint8_t& index : indices.values<std::uint8_t>()) {
        if (index >= mandelbrot::bitOffset && index < puzzleIterations - 1)
            carriers.push_back(&index);
    }
    // Split the usable pixels into equal intervals, and hide one bit at a random position in each.
    const Array message = sampleMessage();
    const std::size_t interval = carriers.size() / message.count();
    for (std::int64_t bit = 0; bit < message.count(); ++bit)
        *carriers[bit * interval + splitMix64(bit) % interval] +=
            message.at(bit) != 0 ? mandelbrot::bitOffset : -mandelbrot::bitOffset;
    return {indices, samplePalette()};
}

} // namespace warpscope
