#include "app/scenes/unscramble/marker_text.h"
#include "app/scenes/unscramble/unscramble_job.h"

namespace warpscope {
namespace {

// A converted picture keeps this byte for its marker alone.
constexpr int convertedMarker = 255;
constexpr int cubeSide = 6;

// Grey becomes 255 levels, and colour a palette of 6×6×6 colours.
Image asBytes(const Image& image, const unscramble::Marker& marker) {
    const Image colours = image.withoutPalette();
    const bool isColour = colours.channels() >= 3;
    Image bytes{Array(ElementType::UInt8, {image.height(), image.width()}), std::vector<Rgba>(256)};
    const auto shade = [](int step) {
        return static_cast<std::uint8_t>(step % cubeSide * 255 / (cubeSide - 1));
    };
    for (int index = 0; index < convertedMarker; ++index) {
        const auto grey = static_cast<std::uint8_t>(index);
        bytes.palette[index] =
            isColour ? Rgba{shade(index / cubeSide / cubeSide), shade(index / cubeSide), shade(index)}
                     : Rgba{grey, grey, grey};
    }
    bytes.palette.back() = {43, 255, 200};
    const int compared = image.channels() >= 3 ? 3 : 1;
    for (std::int64_t pixel = 0; std::uint8_t& byte : bytes.samples.values<std::uint8_t>()) {
        const auto level = [&](int channel, int top) {
            const double share = colours.samples.at(pixel * colours.channels() + channel) / colours.white;
            return static_cast<int>(std::lround(std::min(share, 1.0) * top));
        };
        bool isMarker = true;
        for (int channel = 0; channel < compared; ++channel)
            isMarker &= image.samples.at(pixel * image.channels() + channel) == marker[channel];
        byte = isMarker ? convertedMarker : level(0, isColour ? cubeSide - 1 : convertedMarker - 1);
        for (int channel = 1; isColour && !isMarker && channel < 3; ++channel)
            byte = byte * cubeSide + level(channel, cubeSide - 1);
        ++pixel;
    }
    return bytes;
}

} // namespace

KernelTask UnscrambleJob::kernelTask(const Scene& scene, const Request& request) {
    requireDefaults(request.settings, scene,
                    {keys::progress, keys::along, keys::nudges, keys::shifts, keys::puzzle},
                    tr("solve rotates each row to its marker, and does nothing else"));
    const Plan plan = planFor(request);
    if (plan.marker.isEmpty())
        refuseForKernel(keys::marker,
                        tr("solve needs a marker, and there is none. Give its index or colour"));
    if (plan.tolerance > 0)
        refuseForKernel(keys::tolerance, tr("solve takes an exact marker, so the tolerance must be 0"));

    Image image = plan.puzzle->image;
    const unscramble::Marker marker = parseMarker(image, plan.marker, false);
    int markerByte = marker.front();
    Presentation basics{.hints = {.resolved = {{keys::marker, plan.marker}}}, .notes = plan.notes};
    if (image.samples.type() != ElementType::UInt8 || image.channels() > 1) {
        image = asBytes(image, marker);
        markerByte = convertedMarker;
        basics.notes
            << tr("The picture was converted to one byte per pixel. The marker became %1.").arg(markerByte);
    }
    image.samples = image.samples.reshaped({image.height(), image.width()});
    basics.figures = {Figure::count("width", tr("Width"), image.width()),
                      Figure::count("height", tr("Height"), image.height()),
                      Figure::count("marker", tr("Marker"), markerByte)};
    const auto paneOf = [image](const Array& samples, const Settings&) {
        return Pane{tr("Scrambled"), image.pictureOf(samples)};
    };
    return {workbench::rowsProblem(image.samples, markerByte), paneOf, paneOf, std::identity(), basics};
}

} // namespace warpscope
