#include "app/scenes/mandelbrot/explorer_parameters.h"

#include "app/scenes/common/palettes.h"
#include "app/scenes/common/text_input.h"

#include <numbers>

namespace warpscope {
namespace {

std::vector<Parameter> placeParameters() {
    using enum Parameter::Kind;
    constexpr Parameter::Range coordinate{-HUGE_VAL, 3};
    std::vector<Parameter> parameters{
        {.key = keys::entry,
         .label = QObject::tr("Entry"),
         .help = QObject::tr("Which entry of a Fractint .par to open"),
         .kind = Name,
         .syntax = "NAME",
         .effect = Parameter::Effect::Reload},
        encodingParameter(),
        {.key = keys::re,
         .label = QObject::tr("Real"),
         .help = QObject::tr("The real part of the view's centre, to any number of digits"),
         .kind = Decimal,
         .defaultValue = "-0.65",
         .range = coordinate},
        {.key = keys::im,
         .label = QObject::tr("Imaginary"),
         .help = QObject::tr("The imaginary part of the view's centre"),
         .kind = Decimal,
         .defaultValue = "0",
         .range = coordinate},
        {.key = keys::zoom,
         .label = QObject::tr("Zoom"),
         .help = QObject::tr("The magnification; the view's height is 4/zoom"),
         .kind = Decimal,
         .defaultValue = "1.3",
         .range = {-3, mandelbrot::deepestZoomDecades}},
        {.key = keys::iterations,
         .label = QObject::tr("Iterations"),
         .help = QObject::tr("The iteration limit; auto finds one that is enough for the view"),
         .range = {1, mandelbrot::mostIterations}},
    };
    for (Parameter& parameter : parameters)
        parameter.belongsToInput = true;
    return parameters;
}

std::vector<Parameter> colourParameters() {
    using enum Parameter::Kind;
    std::vector<Parameter> parameters{
        {.key = keys::palette,
         .label = QObject::tr("Palette"),
         .help = QObject::tr("A built-in palette, a .map file, or colours such as #102040,#ffd080"),
         .kind = Palette,
         .defaultValue = "dawn",
         .choices = cyclicPaletteNames()},
        {.key = keys::colouring,
         .label = QObject::tr("Colouring"),
         .help = QObject::tr("smooth and histogram adapt to the view's counts; distance draws the boundary; "
                             "fixed repeats the palette every 1024 iterations"),
         .belongsToInput = true},
        {.key = keys::density,
         .label = QObject::tr("Density"),
         .help = QObject::tr("How quickly the palette repeats"),
         .defaultValue = "1",
         .range = {1e-12, 1e6},
         .slider = {{0.05, 4}},
         .belongsToInput = true},
        {.key = keys::phase,
         .label = QObject::tr("Phase"),
         .help = QObject::tr("The palette's offset, as a fraction of one cycle"),
         .defaultValue = "0",
         .range = {0, 1},
         .slider = {{0, 1}},
         .belongsToInput = true},
        {.key = keys::lighting,
         .label = QObject::tr("Lighting"),
         .help = QObject::tr("How strongly slopes are lit and shaded"),
         .defaultValue = "0.45",
         .range = {0, 1},
         .slider = {{0, 1}},
         .belongsToInput = true},
        {.key = keys::lightAngle,
         .label = QObject::tr("Light angle"),
         .help = QObject::tr("The light's direction, in degrees anticlockwise from the right"),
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
        {.key = keys::rotation,
         .label = QObject::tr("Rotation"),
         .help = QObject::tr("Rotates the picture clockwise, in degrees; saved numbers are never rotated"),
         .defaultValue = "0",
         .range = {-360, 360},
         .slider = {{-180, 180}},
         .belongsToInput = true},
        {.key = keys::flip,
         .label = QObject::tr("Flip"),
         .help = QObject::tr("The imaginary axis points down in pictures"),
         .belongsToInput = true},
        {.key = keys::julia,
         .label = QObject::tr("Julia set"),
         .help = QObject::tr("Shows the Julia set of the point under the cursor"),
         .effect = Parameter::Effect::Recolour},
        {.key = keys::magnify,
         .label = QObject::tr("Magnify"),
         .help = QObject::tr("The wheel magnifies pixels and shows their counts, instead of zooming"),
         .effect = Parameter::Effect::Recolour},
        {.key = keys::numbers,
         .label = QObject::tr("Precision"),
         .help = QObject::tr("auto uses floats while they are precise enough, and on a GPU with slow "
                             "doubles; it uses doubles for saved numbers"),
         .belongsToInput = true},
        {.key = keys::antialias,
         .label = QObject::tr("Anti-alias"),
         .help = QObject::tr("Subpixels per pixel in each direction; auto is 2 in the window, otherwise 1"),
         .kind = Choice,
         .choices = {"auto", "1", "2", "3", "4"},
         .belongsToInput = true},
        {.key = keys::size,
         .label = QObject::tr("Saved size"),
         .help =
             QObject::tr("The saved size in pixels; auto is the canvas size, or 1920x1080 without a window"),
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
    return mandelbrot::Place::parse(settings[keys::re].toStdString(), settings[keys::im].toStdString(),
                                    settings[keys::zoom].toStdString(), settings[keys::rotation],
                                    settings[keys::flip]);
}

EscapeLook lookIn(const Settings& settings, const CountSpread& spread) {
    const std::complex<double> light =
        std::polar(settings[keys::lighting], settings[keys::lightAngle] * std::numbers::pi / 180);
    return {.law = settings[keys::colouring],
            .spread = spread,
            .density = settings[keys::density],
            .phase = static_cast<float>(settings[keys::phase]),
            .lightRight = static_cast<float>(light.real()),
            .lightDown = static_cast<float>(-light.imag())};
}

} // namespace warpscope
