#include "app/scenes/unscramble/scrambling.h"

#include "app/scenes/common/sample_data.h"
#include "app/scenes/unscramble/marker_text.h"
#include "compute/timing/run.h"

namespace warpscope {
namespace {

using unscramble::Marker;

constexpr Rgba markerColour{0x2b, 0xff, 0xc8};

// Makes an unused value available for the marker: adds a palette entry, or widens the image to 8 bits.
Image withSpareValue(Image image) {
    if (!image.palette.empty() && image.palette.size() < 256 &&
        finiteRange(image.samples).high < static_cast<double>(image.palette.size()))
        image.palette.push_back(markerColour);
    if (image.white < 255) {
        const Array widened(image.samples.layout());
        std::ranges::transform(image.samples.values<std::uint8_t>(), widened.data<std::uint8_t>(),
                               [&](int level) { return level * 255 / image.white; });
        return {widened};
    }
    return image;
}

// The least used value. Prefers the brightest level or, in a colour image, a colour close to markerColour.
template <typename T>
Marker rarestValue(const Image& image) {
    const int channels = image.channels();
    const int unit = image.white / 255;
    const auto green = static_cast<std::uint16_t>(markerColour.green * unit);
    const auto blue = static_cast<std::uint16_t>(markerColour.blue * unit);
    std::vector<std::int64_t> uses(image.palette.empty() ? image.white + 1 : image.palette.size());
    const T* samples = image.samples.data<T>();
    for (std::int64_t i = 0; i < image.samples.count(); i += channels) {
        if (samples[i] < uses.size() && (channels < 3 || (samples[i + 1] == green && samples[i + 2] == blue)))
            ++uses[samples[i]];
    }
    if (channels >= 3)
        return {static_cast<std::uint16_t>(
                    std::min_element(uses.begin() + markerColour.red * unit, uses.end()) - uses.begin()),
                green, blue};
    std::ranges::reverse(uses);
    return {static_cast<std::uint16_t>(uses.end() - std::ranges::min_element(uses) - 1)};
}

// The first channel's replacement for `value`: the nearest other palette entry, or an adjacent level.
int nearestOther(const Image& image, int value) {
    int nearest = value ^ 1;
    int least = INT_MAX;
    for (int index = 0; index < std::ssize(image.palette); ++index) {
        const Rgba own = image.palette[value];
        const Rgba other = image.palette[index];
        const int distance = std::abs(own.red - other.red) + std::abs(own.green - other.green) +
                             std::abs(own.blue - other.blue) + std::abs(own.alpha - other.alpha);
        if (index != value && distance < least)
            std::tie(nearest, least) = std::pair(index, distance);
    }
    return nearest;
}

template <typename T>
Scrambled marked(const Image& image, const QString& text) {
    const Marker marker = text == u"auto" ? rarestValue<T>(image) : parseMarker(image, text, false);
    const int channels = image.channels();
    const int compared = channels < 3 ? 1 : 3;
    const auto substitute = static_cast<T>(nearestOther(image, marker[0]));
    Layout layout = image.samples.layout();
    layout.shape[1] += markerLength;
    Scrambled result{image, marker};
    result.image.samples = Array(layout);
    const T* source = image.samples.data<T>();
    T* target = result.image.samples.data<T>();
    for (int y = 0; y < image.height(); ++y) {
        for (int i = 0; i < markerLength * channels; ++i)
            *target++ = static_cast<T>(i % channels < compared ? marker[i % channels] : image.white);
        target = std::copy_n(source, image.width() * channels, target);
        source += image.width() * channels;
        for (T* pixel = target - image.width() * channels; pixel < target; pixel += channels) {
            if (std::equal(pixel, pixel + compared, marker.begin())) {
                *pixel = substitute;
                ++result.altered;
            }
        }
    }
    return result;
}

} // namespace

Scrambled scrambleRows(const Image& image, std::uint64_t seed, const QString& marker) {
    Scrambled result = marker == u"none" ? Scrambled{image}
                       : image.samples.type() == ElementType::UInt8
                           ? marked<std::uint8_t>(withSpareValue(image), marker)
                           : marked<std::uint16_t>(image, marker);
    const Array shifts(ElementType::Int32, {image.height()});
    std::uint64_t counter = splitMix64(seed);
    for (std::int32_t& shift : shifts.values<std::int32_t>())
        shift = static_cast<std::int32_t>(splitMix64(counter++) % result.image.width());
    result.image.samples =
        compute(unscramble::rotationWorkload(result.image.samples, shifts), Processor::Cpu).front();
    return result;
}

} // namespace warpscope
