#include "app/scenes/fingerprint/fingerprint_scene.h"

#include "app/scenes/fingerprint/fingerprint_job.h"
#include "app/scenes/palettes.h"
#include "app/scenes/sample_data.h"
#include "compute/fingerprint/simulation.h"
#include "widgets/format.h"

namespace warpscope {
namespace {

class FingerprintScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(FingerprintScene)

public:
    FingerprintScene()
        : Scene({.command = "fingerprint",
                 .inputName = "SPECTRA",
                 .title = tr("Fingerprint"),
                 .summary = tr("Spectra are cropped, made even in wavenumber, and transformed into depth. "
                               "Drag the crop's edges; click to plot a line."),
                 .filePatterns = "*.txt *.csv *.npy *.bin",
                 .parameters = parameters()}) {}

    Claim claim(const InputFile& file) const override {
        constexpr qsizetype largestTable = 1 << 20;
        if (file.kind == FileKind::Binary && file.bytes.size() <= largestTable)
            return {Claim::Strength::Possible, "calibration"};
        return {file.kind == FileKind::Text || file.kind == FileKind::Npy ? Claim::Strength::Possible
                                                                          : Claim::Strength::None};
    }

    std::shared_ptr<const Document> open(const InputFile* input, const Settings& settings) const override {
        return openScan(input, settings);
    }

    std::shared_ptr<const Job> plan(const Request& request) const override {
        using namespace fingerprint;
        const Settings& settings = request.settings;
        const auto scan = request.documentAs<Scan>();
        QStringList notes;
        Options options = chooseResampling(*scan, settings, notes);
        options.keepResampled = request.purpose == Purpose::Window;
        options.stage =
            settings.text("stage") == u"bscan" || options.keepResampled ? Stage::Bscan : Stage::Resampled;
        options.background = settings.text("background") == u"mean" ? Background::MeanLine : Background::None;
        options.window = settings.text("window") == u"hann" ? Window::Hann : Window::None;
        if (options.stage == Stage::Bscan && options.background == Background::MeanLine &&
            scan->linesPerFrame() == 1)
            notes << tr(
                "A frame of one line is its own mean, so nothing is left of it; set the background to none.");
        return std::make_shared<FingerprintJob>(scan, options, notes);
    }

    std::vector<Benchmark> benchmarks(bool quick) const override {
        const std::int64_t frames = quick ? 2 : 200;
        const auto pipeline = [=](fingerprint::Stage stage) {
            return [=] {
                const fingerprint::Crop crop{299, 1799};
                return fingerprint::spectraWorkload(
                    randomArray({ElementType::UInt16, {frames, 500, 2048}}, 3, 12),
                    {crop, fingerprint::simulatedCalibration(crop, 4096), stage});
            };
        };
        const QString lines = countText(frames * 500);
        return {{tr("crop 1500 and resample to 4096, %1 lines").arg(lines),
                 pipeline(fingerprint::Stage::Resampled), Benchmark::Yardstick::Copy, 0.8},
                {tr("the same through background, window, FFT and log, %1 lines").arg(lines),
                 pipeline(fingerprint::Stage::Bscan), Benchmark::Yardstick::Copy}};
    }

private:
    static std::vector<Parameter> parameters() {
        using enum Parameter::Kind;
        using enum Parameter::Effect;
        constexpr double largest = 1 << 24;
        return {
            {.key = "calibration",
             .label = tr("Calibration"),
             .help = tr("An index table: where in the cropped line each output is read"),
             .kind = InputFile,
             .fileFilter = tr("Calibration tables (*.bin *.txt *.csv *.npy);;All files (*)"),
             .effect = Reload},
            {.key = "samples",
             .label = tr("Samples"),
             .help = tr("A line's length in the file; auto is a matrix's own, and otherwise 2048"),
             .defaultValue = "auto",
             .range = {2, largest},
             .effect = Reload},
            {.key = "lines",
             .label = tr("Lines"),
             .help = tr("The lines in each of the file's frames; with auto the file is one frame"),
             .defaultValue = "auto",
             .range = {1, 1 << 30},
             .effect = Reload},
            {.key = "crop",
             .label = tr("Crop"),
             .help = tr("The samples kept, from A up to but not including B, counted from 0"),
             .defaultValue = "auto",
             .range = {0, largest},
             .counts = {2},
             .separator = u':',
             .syntax = "A:B",
             .belongsToInput = true},
            {.key = "background",
             .label = tr("Background"),
             .help = tr("What is taken from each line first: the frame's mean line, or nothing"),
             .kind = Choice,
             .defaultValue = "mean",
             .choices = {"mean", "none"}},
            {.key = "window",
             .label = tr("Window"),
             .help = tr("The taper before the transform"),
             .kind = Choice,
             .defaultValue = "hann",
             .choices = {"hann", "none"}},
            {.key = "frame",
             .label = tr("Frame"),
             .help = tr("Which frame to show, from 0"),
             .defaultValue = "0",
             .range = {0, 1 << 30},
             .slider = {{0, 0}},
             .effect = Recolour,
             .belongsToInput = true},
            {.key = "line",
             .label = tr("Line"),
             .help = tr("Which line to plot, from 0"),
             .defaultValue = "auto",
             .range = {0, 1 << 30},
             .slider = {{0, 0}},
             .effect = Recolour,
             .belongsToInput = true},
            {.key = "floor",
             .label = tr("Floor, dB"),
             .help = tr("The level shown as black, in decibels"),
             .defaultValue = "auto",
             .range = {-1000, 1000},
             .slider = {{-20, 120}},
             .effect = Recolour,
             .belongsToInput = true},
            {.key = "range",
             .label = tr("Range, dB"),
             .help = tr("The decibels from black to white"),
             .defaultValue = "auto",
             .range = {1, 1000},
             .slider = {{5, 100}},
             .effect = Recolour,
             .belongsToInput = true},
            {.key = "palette",
             .label = tr("Palette"),
             .help = tr("The B-scan's colours"),
             .kind = Choice,
             .defaultValue = "grey",
             .choices = rampPaletteNames(),
             .effect = Recolour},
            {.key = "stage",
             .label = tr("To save"),
             .help = tr("The stage that is saved"),
             .kind = Choice,
             .defaultValue = "bscan",
             .choices = {"resampled", "bscan"},
             .effect = Recolour},
        };
    }
};

} // namespace

const Scene& fingerprintScene() {
    static const FingerprintScene scene;
    return scene;
}

} // namespace warpscope
