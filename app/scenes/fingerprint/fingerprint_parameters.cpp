#include "app/scenes/fingerprint/fingerprint_parameters.h"

#include "app/files/spectra/layout_guess.h"
#include "app/scenes/common/palettes.h"
#include "app/scenes/common/text_input.h"
#include "app/scenes/scene_parts.h"

#include <QCoreApplication>

namespace warpscope {
namespace {

using enum Parameter::Effect;
using Kind = Parameter::Kind;
using Parameters = std::vector<Parameter>;

constexpr double longestLine = 1 << 20;
constexpr Parameter::Range anyNumber{0, 1 << 30};
constexpr Parameter::Range microns{0.001, 100'000};

Parameter output(const Key<QString>& key, const QString& label, const QString& help,
                 const QStringList& extensions) {
    return {.key = key,
            .label = label,
            .help = help,
            .kind = Kind::OutputFile,
            .choices = extensions,
            .syntax = "F." + extensions.join(u'|')};
}

struct Groups {
    Q_DECLARE_TR_FUNCTIONS(Fingerprint)

public:
    static Parameters navigation() {
        return {
            {.key = keys::view,
             .label = tr("View"),
             .help = tr("auto shows prints for a volume or B-scans, and spectra for a frame; volume is the "
                        "3-D view")},
            {.key = keys::frame,
             .label = tr("Frame"),
             .help = tr("The frame to show, from 0; auto shows the middle one, and saves all as numbers"),
             .range = anyNumber,
             .slider = {{0, 0}},
             .belongsToInput = true},
            {.key = keys::line,
             .label = tr("Line"),
             .help = tr("Which line to plot and measure, from 0"),
             .range = anyNumber,
             .slider = {{0, 0}},
             .effect = Recolour,
             .belongsToInput = true},
            {.key = keys::play,
             .label = tr("Live scan"),
             .help = tr("Follow a stream, or feed a file's frames through the pipeline one by one"),
             .belongsToInput = true},
            {.key = keys::keepFrames,
             .label = tr("Keep frames"),
             .help = tr(
                 "How many of a stream's latest frames the window keeps; auto keeps 1 GiB, and at most 1000"),
             .range = {4, 100'000},
             .belongsToInput = true},
            {.key = keys::stallTimeout,
             .help = tr("Without a window: end a stream, and save what came, after this many seconds of "
                        "silence; 0 waits for ever"),
             .defaultValue = "30",
             .range = {0, 1e6}},
        };
    }

    static Parameters layout() {
        Parameters parameters{
            {.key = keys::samples,
             .label = tr("Samples"),
             .help = tr("Samples per line; auto reads it from the file, or else uses 2048"),
             .range = {2, longestLine}},
            {.key = keys::lines,
             .label = tr("Lines"),
             .help = tr("Lines per frame; with auto, a headerless file is one frame"),
             .range = {1, 1 << 30}},
            {.key = keys::dtype,
             .label = tr("Type"),
             .help = tr("The sample type of a raw file; auto is u16"),
             .kind = Kind::Choice,
             .choices = QStringList("auto") + rawTypeNames()},
            {.key = keys::offset,
             .label = tr("Header"),
             .help = tr("The bytes to skip at the start of a raw file"),
             .defaultValue = "0",
             .range = {0, 1e15}},
            {keys::bigEndian, tr("Big-endian"), tr("A raw file has each sample's high byte first")},
            {.key = keys::shift,
             .label = tr("Drop bits"),
             .help = tr("Low bits to drop from a raw file's samples: 4 for 12-bit counts in the high bits"),
             .defaultValue = "0",
             .range = {0, 31}},
            {.key = keys::variable,
             .label = tr("Variable"),
             .help = tr("The array to read from a MATLAB, HDF5 or .npz file; auto is the largest. Any other "
                        "file can name its array as FILE:NAME"),
             .kind = Kind::Name,
             .syntax = "NAME"},
            {.key = keys::input,
             .label = tr("Read as"),
             .help = tr(
                 "auto takes pictures as finished B-scans with depth down the rows, and all else as spectra. "
                 "An array of B-scans is lines × depths; a picture of spectra has one in each row")},
            {.key = keys::repeats,
             .label = tr("Repeats"),
             .help = tr("For a Thorlabs scan that records each position several times: average the spectra, "
                        "read the first, or keep all")},
            {.key = keys::averageLines,
             .label = tr("Average lines"),
             .help = tr("Average this many consecutive lines into one, after the FFT"),
             .defaultValue = "1",
             .range = {1, 4096}},
            {.key = keys::averageFrames,
             .label = tr("Average frames"),
             .help = tr("Average this many consecutive frames into one, after the FFT"),
             .defaultValue = "1",
             .range = {1, 4096}},
            encodingParameter(),
            {keys::flip, tr("Flip odd"),
             tr("Reverse the line order of every other frame, for a bidirectional scan")},
            {.key = keys::sample,
             .label = tr("Size"),
             .help = tr("The simulated fingertip: small is 128×160 lines, large 400×500; auto is large in a "
                        "window with a GPU")},
            {.key = keys::seed,
             .label = tr("Seed"),
             .help = tr("The random seed of the simulated fingertip"),
             .defaultValue = "1",
             .range = anyNumber},
            {.key = keys::noise,
             .label = tr("Noise"),
             .help = tr("Scales the simulated detector's noise"),
             .defaultValue = "1",
             .range = {0, 100}},
            {keys::coverGlass, tr("Cover glass"), tr("Press the simulated fingertip against a cover glass")},
            {.key = keys::tilt,
             .label = tr("Tilt, µm"),
             .help = tr("How much deeper the simulated fingertip lies at its last line"),
             .defaultValue = "0",
             .range = {0, 1000}},
            {keys::glossy, tr("Glossy"),
             tr("Make the simulated surface a thin mirror, which leaves streaks after the mean line is "
                "subtracted")},
        };
        for (Parameter& parameter : parameters) {
            parameter.effect = Reload;
            parameter.belongsToInput = !simulationKeys.contains(parameter.key);
        }
        return parameters;
    }

    static Parameters processing() {
        return {
            {.key = keys::crop,
             .label = tr("Crop"),
             .help = tr("The samples kept, from A up to but not including B, counted from 0"),
             .range = {0, longestLine},
             .counts = {2},
             .separator = u':',
             .syntax = "A:B",
             .belongsToInput = true},
            {.key = keys::background,
             .label = tr("Background"),
             .help = tr("What is subtracted from each line: the frame's mean line, a rolling mean along the "
                        "line, the background recorded in a .oct, nothing, or a file"),
             .kind = Kind::InputFile,
             .defaultValue = "mean",
             .choices = {"mean", "rolling", "recorded", "none"},
             .belongsToInput = true},
            {.key = keys::rolling,
             .label = tr("Rolling radius"),
             .help = tr("The number of samples on each side in the rolling mean"),
             .defaultValue = "32",
             .range = {1, 512},
             .slider = {{1, 256}}},
            {.key = keys::interpolation,
             .label = tr("Interpolation"),
             .help = tr("The interpolation method for resampling")},
            {.key = keys::points,
             .label = tr("Points"),
             .help = tr("Points per resampled line; auto is the index table's length, or the crop's"),
             .range = {2, longestLine}},
            {.key = keys::window,
             .label = tr("Window"),
             .help = tr("The window function applied before the FFT"),
             .defaultValue = "hann"},
        };
    }

    static Parameters calibration() {
        return {
            {.key = keys::calibration,
             .label = tr("Table"),
             .help = tr("The calibration: an index, position or wavelength table, or OCTproZ's settings"),
             .kind = Kind::InputFile,
             // Those settings also give a raw file's layout.
             .effect = Reload},
            {.key = keys::calibrationKind,
             .label = tr("Kind"),
             .help = tr("Entry j is the sample position for output j (index), pixel j's wavenumber "
                        "(position), or pixel j's wavelength"),
             .kind = Kind::Choice,
             .choices = {"auto", "index", "position", "wavelength"}},
            {keys::oneBased, tr("1-based"), tr("The index table counts from 1, as MATLAB does")},
            {.key = keys::compare,
             .label = tr("Compare"),
             .help = tr("What the calibration view compares with: no calibration, the table read as the "
                        "other kind (index or position), or a second table"),
             .kind = Kind::InputFile,
             .defaultValue = "uncalibrated",
             .choices = {"uncalibrated", "other-kind"},
             .belongsToInput = true},
            {.key = keys::mirrorA,
             .label = tr("Mirror A"),
             .help = tr("A recording of a mirror; two at different depths give the table and the dispersion"),
             .kind = Kind::InputFile},
            {.key = keys::mirrorB,
             .label = tr("Mirror B"),
             .help = tr("The second recording of a mirror"),
             .kind = Kind::InputFile},
            {keys::oppositeSides, tr("Opposite sides"),
             tr("The mirrors were on opposite sides of zero delay")},
            output(keys::saveCalibration, tr("Index table"),
                   tr("Write the index table: .bin for the scanner, .csv for OCTproZ"),
                   {"bin", "csv", "txt", "npy"}),
        };
    }

    static Parameters dispersion() {
        constexpr Parameter::Range radians{-1e6, 1e6};
        return {
            {.key = keys::dispersion,
             .label = tr("Phase"),
             .help = tr("A file of φ in radians; auto is none, except for the sample and for mirrors"),
             .kind = Kind::InputFile,
             .choices = {"auto", "none"}},
            {.key = keys::dispersionCoefficients,
             .label = tr("d0 to d3"),
             .help = tr("Adds d0 + d1·t + d2·t² + d3·t³ radians for t from 0 to 1, as OCTproZ does"),
             .defaultValue = "0,0,0,0",
             .range = radians,
             .counts = {4},
             .syntax = "D0,D1,D2,D3"},
            {keys::negateDispersion, tr("Negate"), tr("Use −φ, for a sample beyond zero delay")},
            {keys::tuneDispersion, tr("Auto tune"),
             tr("Add the quadratic and cubic terms that make the middle frame sharpest")},
            {.key = keys::quadratic,
             .label = tr("Quadratic"),
             .help = tr("Adds this many radians at both ends of the line"),
             .defaultValue = "0",
             .range = radians,
             .slider = {{-150, 150}}},
            {.key = keys::cubic,
             .label = tr("Cubic"),
             .help = tr("Adds this many radians at the line's end, and subtracts them at its start"),
             .defaultValue = "0",
             .range = radians,
             .slider = {{-75, 75}}},
            output(keys::saveDispersion, tr("Total phase"), tr("Write φ in radians, one value per point"),
                   {"txt", "csv", "bin", "npy"}),
        };
    }

    static Parameters prints() {
        return {
            {.key = keys::depth,
             .label = tr("Depth"),
             .help = tr("The first bin of the en-face slab; auto averages all depths"),
             .range = anyNumber,
             .slider = {{0, 0}},
             .belongsToInput = true},
            {.key = keys::slab,
             .label = tr("Slab"),
             .help = tr("The en-face slab's thickness, in bins"),
             .defaultValue = "10",
             .range = {1, 8192},
             .slider = {{1, 100}}},
            {.key = keys::epidermis,
             .label = tr("Epidermis"),
             .help = tr("The minimum and maximum depth of the junction below the surface, in bins"),
             .defaultValue = "20:300",
             .range = {1, 8192},
             .counts = {2},
             .separator = u':',
             .syntax = "A:B"},
            {.key = keys::glass,
             .label = tr("Glass"),
             .help =
                 tr("auto takes a thin, smooth, bright line as a cover glass; use none for a smooth sample")},
            {.key = keys::depthDirection,
             .label = tr("Depth runs"),
             .help = tr(
                 "down has the air at bin 0; auto tries both for finished B-scans, and is down for spectra"),
             .belongsToInput = true},
            {.key = keys::polarity,
             .label = tr("Echoes are"),
             .help = tr("Whether strong echoes are high or low values; auto tries both for finished B-scans"),
             .belongsToInput = true},
            {.key = keys::despeckle,
             .label = tr("Despeckle"),
             .help = tr(
                 "The width of the blur that reduces speckle in the prints: 1 is about 25 µm, and 0 is none"),
             .defaultValue = "1",
             .range = {0, 10},
             .slider = {{0, 4}}},
            {.key = keys::flipShift,
             .label = tr("Two-way shift"),
             .help = tr("By how many lines the odd frames lie to the right; auto measures it with --flip, "
                        "and is 0 without"),
             .range = {-100'000, 100'000},
             .belongsToInput = true},
            {keys::darkRidges, tr("Dark ridges"),
             tr("Draw ridges dark on a light ground, as fingerprint matchers expect")},
        };
    }

    static Parameters savedMaps() {
        const std::pair<QString, QString> maps[] = {
            {tr("Surface"), tr("Write the surface print")},
            {tr("Internal"), tr("Write the internal print")},
            {tr("Pores"), tr("Write the sweat pores")},
            {tr("En face"), tr("Write the en-face slab")},
            {tr("Surface depth"), tr("Write the surface's depth in bins; NaN where there is no skin")},
            {tr("Junction depth"), tr("Write the junction's depth in bins; NaN where there is none")},
            {tr("Thickness"), tr("Write the distance from the surface to the junction, in bins")},
            {tr("Confidence"), tr("Write how clear both layers are, from 0 to 1")}};
        Parameters parameters{
            {.key = keys::dpi,
             .label = tr("Dots per inch"),
             .help = tr("Save prints, pores and en-face slabs with square pixels of this size; fingerprint "
                        "matchers expect 500. auto keeps one pixel per line"),
             .range = {10, 100'000},
             .effect = Recolour}};
        for (int map = 0; const auto& [label, help] : maps)
            parameters.push_back(output(keys::saveMap[map++], label, help, {"png", "npy", "txt"}));
        return parameters;
    }

    static Parameters volumeView() {
        const auto number = [](const Key<double>& key, const QString& label, const QString& help,
                               const QString& usual, Parameter::Range range, Parameter::Range slider) {
            return Parameter{.key = key,
                             .label = label,
                             .help = help,
                             .defaultValue = usual,
                             .range = range,
                             .slider = slider};
        };
        return {
            {keys::render, tr("Render"),
             tr("shaded lights the skin's surface; maximum shows the brightest voxel on each ray")},
            number(keys::peel, tr("Peel"), tr("Remove the skin down to the junction, from 0 to 1"), "0",
                   {0, 1}, {0, 1}),
            number(keys::cut, tr("Cut"), tr("The share of the volume that a cutting plane removes"), "0",
                   {0, 0.99}, {0, 0.99}),
            {keys::cutAxis, tr("Cut removes"),
             tr("frames shows a B-scan, lines a cut along the slow axis, and depth an en-face plane")},
            number(keys::azimuth, tr("Azimuth"),
                   tr("The camera's turn in degrees; at 0 it faces the last B-scan"), "30",
                   {-mostAzimuth, mostAzimuth}, {-180, 180}),
            number(keys::elevation, tr("Elevation"),
                   tr("The camera's height in degrees; at 90 it looks straight down"), "40", {-90, 90},
                   {-90, 90}),
            number(keys::zoom, tr("Zoom"), tr("The 3-D view's magnification"), "1", zoomRange,
                   {zoomRange.minimum, 8}),
            {.key = keys::voxels,
             .label = tr("Voxels, millions"),
             .help = tr("A larger volume is reduced to this size; auto is 256. It never fills more than a "
                        "quarter of the GPU's memory"),
             .range = {0.001, 2000}},
            {.key = savedSizeKey,
             .label = tr("Saved size"),
             .help = tr("The saved 3-D view's size in pixels; auto is the canvas size, or 1920x1080 without "
                        "a window"),
             .range = {1, 16384},
             .counts = {2},
             .separator = u'x',
             .syntax = "WxH"},
        };
    }

    static Parameters display() {
        const auto pitch = [](const Key<std::optional<double>>& key, const QString& label,
                              const QString& help) {
            return Parameter{
                .key = key, .label = label, .help = help, .range = microns, .belongsToInput = true};
        };
        return {
            {.key = keys::floor,
             .label = tr("Floor"),
             .help = tr("The level shown as black, in decibels or in the unit of finished B-scans"),
             .range = {-1e30, 1e30},
             .slider = {{-20, 140}},
             .effect = Recolour,
             .belongsToInput = true},
            {.key = keys::range,
             .label = tr("Range"),
             .help = tr("The levels from black to white"),
             .range = {1e-30, 1e30},
             .slider = {{0.01, 100}},
             .effect = Recolour,
             .belongsToInput = true},
            {.key = keys::palette,
             .label = tr("Palette"),
             .help = tr("The B-scan's colours"),
             .kind = Kind::Choice,
             .defaultValue = "grey",
             .choices = rampPaletteNames(),
             .effect = Recolour},
            pitch(keys::linePitch, tr("Line, µm"), tr("The distance from line to line, in µm")),
            pitch(keys::framePitch, tr("Frame, µm"), tr("The distance from frame to frame, in µm")),
            pitch(keys::depthPitch, tr("Bin, µm"), tr("The depth of one B-scan bin, in µm")),
            {.key = keys::stage,
             .label = tr("Saved stage"),
             .help = tr("The stage that is saved as the picture or the numbers; volume and slow-cut are only "
                        "pictures"),
             .defaultValue = "bscan"},
        };
    }

    static Parameters all() {
        const std::pair<QString, Parameters> groups[] = {{{}, navigation()},
                                                         {tr("Input"), layout()},
                                                         {tr("Processing"), processing()},
                                                         {tr("Calibration"), calibration()},
                                                         {tr("Dispersion"), dispersion()},
                                                         {tr("Prints"), prints()},
                                                         {tr("Save maps"), savedMaps()},
                                                         {tr("3-D view"), volumeView()},
                                                         {tr("Display"), display()}};
        Parameters parameters;
        for (const auto& [name, members] : groups) {
            for (const Parameter& member : members)
                parameters.emplace_back(member).group = name;
        }
        return parameters;
    }
};

} // namespace

std::vector<Parameter> fingerprintParameters() {
    return Groups::all();
}

const std::vector<Parameter>& spectraOnlyParameters() {
    static const Parameters all = [] {
        Parameters parameters;
        for (const Parameters& group : {Groups::processing(), Groups::calibration(), Groups::dispersion()})
            parameters.insert(parameters.end(), group.begin(), group.end());
        return parameters;
    }();
    return all;
}

} // namespace warpscope
