#include "app/scenes/unscramble/marker_text.h"

#include "app/files/input_file.h"

#include <QObject>

namespace warpscope {
namespace {

using unscramble::Marker;

bool isColour(const Image& image) {
    return image.channels() >= 3;
}

Marker colourIn8Bits(const Image& image, const Marker& marker) {
    if (!image.palette.empty())
        return asColour(image, marker);
    Marker colour{};
    for (int channel = 0; channel < 3; ++channel)
        colour[channel] = (marker[isColour(image) ? channel : 0] * 255 + image.white / 2) / image.white;
    return colour;
}

Marker nearestValue(const Image& image, Marker colour) {
    if (!image.palette.empty()) {
        const auto nearest = std::ranges::min_element(image.palette, {}, [&](Rgba entry) {
            return std::abs(entry.red - colour[0]) + std::abs(entry.green - colour[1]) +
                   std::abs(entry.blue - colour[2]);
        });
        return {static_cast<std::uint16_t>(nearest - image.palette.begin())};
    }
    for (std::uint16_t& sample : colour)
        sample = sample * image.white / 255;
    return isColour(image) ? colour
                           : Marker{static_cast<std::uint16_t>((colour[0] + 2 * colour[1] + colour[2]) / 4)};
}

Marker parseIndex(const Image& image, const QString& text) {
    if (isColour(image))
        refuse(QObject::tr("the marker %1 is an index, but this is a colour image; give it as #rrggbb")
                   .arg(text));
    const int largest = image.palette.empty() ? image.white : static_cast<int>(image.palette.size()) - 1;
    if (text.toInt() > largest)
        refuse(QObject::tr("the marker is %1, but this image's values end at %2").arg(text).arg(largest));
    return {text.toUShort()};
}

} // namespace

Marker asColour(const Image& image, const Marker& marker) {
    if (image.palette.empty())
        return marker;
    const Rgba colour = marker[0] < image.palette.size() ? image.palette[marker[0]] : Rgba();
    return {colour.red, colour.green, colour.blue};
}

QString markerText(const Image& image, const Marker& marker) {
    if (!isColour(image))
        return QString::number(marker[0]);
    QString text = "#";
    for (const std::uint16_t sample : marker)
        text += QString::number(sample, 16).rightJustified(image.white > 255 ? 4 : 2, u'0');
    return text;
}

Marker parseMarker(const Image& image, const QString& text, bool mustOccur) {
    if (!text.startsWith(u'#'))
        return parseIndex(image, text);
    const qsizetype digits = text.size() / 3;
    Marker colour{};
    for (int channel = 0; channel < 3; ++channel)
        colour[channel] = text.mid(1 + channel * digits, digits).toUShort(nullptr, 16);
    if (isColour(image) && (digits == 4) == (image.white > 255))
        return colour;
    if (digits == 4)
        refuse(QObject::tr("the marker %1 has 16 bits a channel, and this is not a 16-bit colour image")
                   .arg(text));

    if (!mustOccur)
        return nearestValue(image, colour);
    const auto hasColour = [&](const Marker& value) { return colourIn8Bits(image, value) == colour; };
    if (const auto guess = unscramble::guessMarker(image.samples, hasColour))
        return guess->marker;
    refuse(QObject::tr("no pixel of the marker's colour %1 was found in this image").arg(text));
}

} // namespace warpscope
