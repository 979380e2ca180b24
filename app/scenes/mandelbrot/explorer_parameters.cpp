#include "app/scenes/mandelbrot/explorer_parameters.h"

#include "app/scenes/common/palettes.h"
#include "compute/mandelbrot/mandelbrot.h"

#include <numbers>

namespace warpscope {
namespace {

// In the order of EscapeLook::Law.
const QStringList colourings{"smooth", "histogram", "distance", "fixed"};

std::vector<Parameter> placeParameters() {
    using enum Parameter::Kind;
    constexpr Parameter::Range coordinate{-HUGE_VAL, 3};
    std::vector<Parameter> parameters{
        {.key = "entry",
         .label = QObject::tr("Entry"),
         .help = QObject::tr("Which entry of a Fractint .par to open"),
         .kind = Name,
         .syntax = "NAME",
         .effect = Parameter::Effect::Reload},
        {.key = "re",
         .label = QObject::tr("Real"),
         .help = QObject::tr("The real part of the view's centre, to any number of digits"),
         .kind = Decimal,
         .defaultValue = "-0.65",
         .range = coordinate},
        {.key = "im",
         .label = QObject::tr("Imaginary"),
         .help = QObject::tr("The imaginary part of the view's centre"),
         .kind = Decimal,
         .defaultValue = "0",
         .range = coordinate},
        {.key = "zoom",
         .label = QObject::tr("Zoom"),
         .help = QObject::tr("The view is 4/zoom high"),
         .kind = Decimal,
         .defaultValue = "1.3",
         .range = {-3, mandelbrot::deepestZoomDecades}},
        {.key = "iterations",
         .label = QObject::tr("Iterations"),
         .help = QObject::tr("The iteration limit; auto finds one that is enough for the view"),
         .defaultValue = "auto",
         .range = {1, mandelbrot::mostIterations}},
    };
    for (Parameter& parameter : parameters)
        parameter.belongsToInput = true;
    return parameters;
}

std::vector<Parameter> colourParameters() {
    using enum Parameter::Kind;
    std::vector<Parameter> parameters{
        {.key = "palette",
         .label = QObject::tr("Palette"),
         .help = QObject::tr("A built-in palette, a .map file, or colours such as #102040,#ffd080"),
         .kind = Palette,
         .defaultValue = "dawn",
         .choices = cyclicPaletteNames()},
        {.key = "colouring",
         .label = QObject::tr("Colouring"),
         .help = QObject::tr("smooth and histogram adapt to the view's counts; distance draws the boundary; "
                             "fixed takes 1024 counts a turn"),
         .kind = Choice,
         .defaultValue = "smooth",
         .choices = colourings,
         .belongsToInput = true},
        {.key = "density",
         .label = QObject::tr("Density"),
         .help = QObject::tr("How quickly the palette repeats"),
         .kind = Real,
         .defaultValue = "1",
         .range = {1e-12, 1e6},
         .slider = {{0.05, 4}},
         .belongsToInput = true},
        {.key = "phase",
         .label = QObject::tr("Phase"),
         .help = QObject::tr("Where the palette starts, in turns"),
         .kind = Real,
         .defaultValue = "0",
         .range = {0, 1},
         .slider = {{0, 1}},
         .belongsToInput = true},
        {.key = "lighting",
         .label = QObject::tr("Lighting"),
         .help = QObject::tr("How strongly slopes are lit and shaded"),
         .kind = Real,
         .defaultValue = "0.45",
         .range = {0, 1},
         .slider = {{0, 1}},
         .belongsToInput = true},
        {.key = "light-angle",
         .label = QObject::tr("Light from"),
         .help = QObject::tr("In degrees, anticlockwise from the right"),
         .defaultValue = "120",
         .range = {0, 360},
         .slider = {{0, 360}}},
    };
    for (Parameter& parameter : parameters) {
        parameter.effect = Parameter::Effect::Recolour;
        parameter.group = QObject::tr("Colour");
    }
    return parameters;
}

std::vector<Parameter> viewParameters() {
    using enum Parameter::Kind;
    std::vector<Parameter> parameters{
        {.key = "rotation",
         .label = QObject::tr("Rotation"),
         .help = QObject::tr("Turns the picture clockwise, in degrees; saved numbers are never turned"),
         .kind = Real,
         .defaultValue = "0",
         .range = {-360, 360},
         .slider = {{-180, 180}},
         .belongsToInput = true},
        {.key = "flip",
         .label = QObject::tr("Flip"),
         .help = QObject::tr("The imaginary axis points down in pictures"),
         .kind = Flag,
         .defaultValue = "false",
         .belongsToInput = true},
        {.key = "julia",
         .label = QObject::tr("Julia set"),
         .help = QObject::tr("Shows the Julia set of the point under the cursor"),
         .kind = Flag,
         .defaultValue = "false",
         .effect = Parameter::Effect::Recolour},
        {.key = "magnify",
         .label = QObject::tr("Magnify"),
         .help = QObject::tr(
             "The wheel enlarges the picture's pixels, and shows their counts, instead of diving"),
         .kind = Flag,
         .defaultValue = "false",
         .effect = Parameter::Effect::Recolour},
        {.key = "numbers",
         .label = QObject::tr("Numbers"),
         .help = QObject::tr("auto draws in floats while they are fine enough, and on a card with slow "
                             "doubles; it saves numbers in double"),
         .kind = Choice,
         .defaultValue = "auto",
         .choices = {"auto", "float", "double"},
         .belongsToInput = true},
        {.key = "antialias",
         .label = QObject::tr("Anti-alias"),
         .help = QObject::tr("Samples a pixel, each way; auto is 2 in the window and 1 without it"),
         .kind = Choice,
         .defaultValue = "auto",
         .choices = {"auto", "1", "2", "3", "4"},
         .belongsToInput = true},
        {.key = "size",
         .label = QObject::tr("Saved size"),
         .help =
             QObject::tr("The size of what is saved; auto is the canvas's, or 1920x1080 without a window"),
         .defaultValue = "auto",
         .range = {1, 1 << 20},
         .counts = {2},
         .separator = u'x',
         .syntax = "WxH",
         .belongsToInput = true},
    };
    for (Parameter& parameter : parameters)
        parameter.group = QObject::tr("View");
    return parameters;
}

} // namespace

const std::vector<Parameter>& explorerParameters() {
    static const std::vector<Parameter> all = [] {
        std::vector<Parameter> joined;
        for (const std::vector<Parameter>& part : {placeParameters(), colourParameters(), viewParameters()})
            joined.insert(joined.end(), part.begin(), part.end());
        return joined;
    }();
    return all;
}

mandelbrot::Place placeIn(const Settings& settings) {
    return mandelbrot::Place::parse(settings.text("re").toStdString(), settings.text("im").toStdString(),
                                    settings.text("zoom").toStdString(), settings.real("rotation"),
                                    settings.flag("flip"));
}

std::optional<std::int64_t> iterationsIn(const Settings& settings) {
    return settings.isAuto("iterations")
               ? std::nullopt
               : std::optional(static_cast<std::int64_t>(settings.real("iterations")));
}

EscapeLook lookIn(const Settings& settings, const CountSpread& spread) {
    const std::complex<double> lamp =
        std::polar(settings.real("lighting"), settings.real("light-angle") * std::numbers::pi / 180);
    return {.law = static_cast<EscapeLook::Law>(colourings.indexOf(settings.text("colouring"))),
            .spread = spread,
            .density = settings.real("density"),
            .phase = static_cast<float>(settings.real("phase")),
            .lightRight = static_cast<float>(lamp.real()),
            .lightDown = static_cast<float>(-lamp.imag())};
}

} // namespace warpscope
