#include "app/scenes/mandelbrot/location_settings.h"

#include "app/model/format.h"
#include "app/scenes/common/palettes.h"
#include "app/scenes/mandelbrot/explorer_parameters.h"

namespace warpscope {
namespace {

// What other programs' fields cannot say.
const QStringList ownKeys{"palette",     "colouring", "density",   "phase", "lighting",
                          "light-angle", "numbers",   "antialias", "size"};

} // namespace

Changes settingsOf(const Location& location) {
    Changes changes{{"re", location.re},
                    {"im", location.im},
                    {"zoom", location.zoom},
                    {"iterations", location.iterations ? QString::number(*location.iterations) : "auto"},
                    {"rotation", exactText(std::fmod(location.degrees, 360) + 0.0)},
                    {"flip", location.flipped ? "true" : "false"}};
    if (!location.colours.empty()) {
        changes.insert({{"palette", stopsText(location.colours)},
                        {"colouring", "fixed"},
                        {"density", exactText(location.density)},
                        {"phase", exactText(location.phase - std::floor(location.phase))},
                        {"lighting", location.slopes ? "0.6" : "0"}});
    }
    for (const QString& key : ownKeys) {
        // A palette that this program does not know stays the file's colours, and is never taken for a path.
        if (location.settings.contains(key) &&
            (key != u"palette" || cyclicPaletteNames().contains(location.settings[key])))
            changes.insert(key, location.settings[key]);
    }
    return checkedChanges(explorerParameters(), changes);
}

Location locationOf(const Settings& settings, std::int64_t iterations) {
    // For other programs, adaptive colouring becomes a fixed density that gives a few turns.
    const double density =
        settings.real("density") *
        (settings.text("colouring") == u"fixed" ? 1 : 16384.0 / static_cast<double>(iterations));
    Location location{.re = settings.text("re"),
                      .im = settings.text("im"),
                      .zoom = settings.text("zoom"),
                      .iterations = iterations,
                      .degrees = settings.real("rotation"),
                      .flipped = settings.flag("flip"),
                      .colours = cyclicStops(settings.text("palette")),
                      .density = density,
                      .phase = settings.real("phase"),
                      .slopes = settings.real("lighting") > 0};
    for (const QString& key : ownKeys) {
        if (key != u"palette" || cyclicPaletteNames().contains(settings.text(key)))
            location.settings.insert(key, settings.text(key));
    }
    return location;
}

} // namespace warpscope
