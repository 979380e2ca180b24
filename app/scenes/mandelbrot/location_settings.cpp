#include "app/scenes/common/palettes.h"
#include "app/scenes/mandelbrot/explorer_parameters.h"

namespace warpscope {
namespace {

// Settings that other programs' location formats cannot store.
const QStringList ownKeys{keys::palette,    keys::colouring, keys::density,   keys::phase, keys::lighting,
                          keys::lightAngle, keys::numbers,   keys::antialias, keys::size};

} // namespace

Changes settingsOf(const Location& location) {
    Changes changes{{keys::re, location.re},
                    {keys::im, location.im},
                    {keys::zoom, location.zoom},
                    keys::iterations.to(location.iterations),
                    keys::rotation.to(std::fmod(location.degrees, 360) + 0.0),
                    keys::flip.to(location.flipped)};
    if (!location.colours.empty()) {
        changes.insert({{keys::palette, stopsText(location.colours)},
                        keys::colouring.to(EscapeLook::Law::Fixed),
                        keys::density.to(location.density),
                        keys::phase.to(location.phase - std::floor(location.phase)),
                        keys::lighting.to(location.slopes ? 0.6 : 0)});
    }
    for (const QString& key : ownKeys) {
        // Accept only built-in palette names, so that text in a location file is never opened as a path.
        if (location.settings.contains(key) &&
            (key != keys::palette.name || cyclicPaletteNames().contains(location.settings[key])))
            changes.insert(key, location.settings[key]);
    }
    return checkedChanges(explorerParameters(), changes);
}

Location locationOf(const Settings& settings, std::int64_t iterations) {
    // For other programs, approximate adaptive colouring by a fixed density with a few palette cycles.
    const double density =
        settings[keys::density] *
        (settings[keys::colouring] == EscapeLook::Law::Fixed ? 1 : 16384.0 / static_cast<double>(iterations));
    Location location{.re = settings[keys::re],
                      .im = settings[keys::im],
                      .zoom = settings[keys::zoom],
                      .iterations = iterations,
                      .degrees = settings[keys::rotation],
                      .flipped = settings[keys::flip],
                      .colours = cyclicStops(settings[keys::palette]),
                      .density = density,
                      .phase = settings[keys::phase],
                      .slopes = settings[keys::lighting] > 0};
    for (const QString& key : ownKeys) {
        if (key != keys::palette.name || cyclicPaletteNames().contains(settings.text(key)))
            location.settings.insert(key, settings.text(key));
    }
    return location;
}

} // namespace warpscope
