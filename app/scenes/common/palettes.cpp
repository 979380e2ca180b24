#include "app/scenes/common/palettes.h"

#include "app/files/locations/map_file.h"

#include <QFileInfo>
#include <QMap>

namespace warpscope {
namespace {

enum class Use { Cyclic, Ramp, Internal };

struct Gradient {
    const char* name;
    Use use;
    /// 0xRRGGBB, evenly spaced.
    std::vector<unsigned> stops;
};

const std::vector<Gradient>& gradients() {
    static const std::vector<Gradient> all{
        {"dawn",
         Use::Cyclic,
         {0x070b2b, 0x14307e, 0x2f86d6, 0xb9ecf5, 0xfff3cf, 0xffb13b, 0xd2451e, 0x4a0f3d}},
        {"lagoon",
         Use::Cyclic,
         {0x03121c, 0x06465a, 0x0f9b94, 0x8ce8b8, 0xfbfbe3, 0x78b7e8, 0x3d4fb3, 0x1a1552}},
        {"furnace",
         Use::Cyclic,
         {0x0a0407, 0x4b0b25, 0xb3202a, 0xf57a1d, 0xffe08a, 0xfffaf0, 0xa87a62, 0x35202b}},
        {"orchid",
         Use::Cyclic,
         {0x0d0620, 0x42157a, 0xa42fb5, 0xff7fb0, 0xffefd9, 0x7fe0d6, 0x2380b0, 0x112a5c}},
        {"silver", Use::Cyclic, {0x08090c, 0x4a505c, 0xb4bcc9, 0xffffff, 0x9aa3b3, 0x30353f}},
        {"grey", Use::Ramp, {0x000000, 0x555555, 0xaaaaaa, 0xffffff}},
        {"ember", Use::Ramp, {0x020104, 0x2e0d3f, 0x8c2145, 0xe0602a, 0xfbbf55, 0xfffbe6}},
        {"ice", Use::Ramp, {0x020308, 0x12224d, 0x1f5c94, 0x3fa3bf, 0xa5dfe0, 0xffffff}},
        {"moss", Use::Ramp, {0x1a0c3c, 0x27407f, 0x1b7a85, 0x3fae68, 0xa9d64a, 0xfdf58a}},
        {"difference", Use::Internal, {0xffc257, 0xa8671c, 0x11141c, 0x2f6fb8, 0x7cc4ff}},
    };
    return all;
}

Stops stopsOf(const Gradient& gradient) {
    Stops stops;
    for (const unsigned stop : gradient.stops)
        stops.push_back({static_cast<std::uint8_t>(stop >> 16), static_cast<std::uint8_t>(stop >> 8),
                         static_cast<std::uint8_t>(stop)});
    return stops;
}

QStringList namesFor(Use use) {
    QStringList names;
    for (const Gradient& gradient : gradients()) {
        if (gradient.use == use)
            names << gradient.name;
    }
    return names;
}

} // namespace

QStringList cyclicPaletteNames() {
    return namesFor(Use::Cyclic);
}

QStringList rampPaletteNames() {
    return namesFor(Use::Ramp);
}

Stops cyclicStops(const QString& value) {
    for (const Gradient& gradient : gradients()) {
        if (gradient.use == Use::Cyclic && value == gradient.name)
            return stopsOf(gradient);
    }
    if (const std::optional<Stops> listed = parseStops(value))
        return *listed;
    if (!QFileInfo::exists(value))
        throw NamedInputError(QObject::tr("%1: there is no such file, and the built-in palettes are %2")
                                  .arg(value, cyclicPaletteNames().join(", "))
                                  .toStdString());
    return naming(value, [&] { return readMap(readInputFile(value)); });
}

Array paletteNamed(const QString& name) {
    static const std::map<QString, Array> palettes = [] {
        std::map<QString, Array> sampled;
        for (const Gradient& gradient : gradients())
            if (gradient.use != Use::Cyclic)
                sampled.emplace(gradient.name, makePalette(sampleGradient(stopsOf(gradient), false, 2048)));
        return sampled;
    }();
    return palettes.at(name);
}

} // namespace warpscope
