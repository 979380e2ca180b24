#include "app/scenes/fingerprint/fingerprint_scene.h"

#include "app/model/format.h"
#include "app/scenes/common/sample_data.h"
#include "app/scenes/common/text_input.h"
#include "app/scenes/fingerprint/fingerprint_job.h"
#include "app/scenes/fingerprint/fingerprint_parameters.h"
#include "app/scenes/fingerprint/spectra_import.h"
#include "compute/fingerprint/pipeline.h"
#include "compute/fingerprint/simulation.h"
#include "compute/fingerprint/streamed.h"

namespace warpscope {
namespace {

// Fewer frames than this do not give a useful print.
constexpr int fewestPrintFrames = 16;

class FingerprintScene : public Scene, public SpectraImporter {
    Q_DECLARE_TR_FUNCTIONS(FingerprintScene)

public:
    FingerprintScene()
        : Scene({.command = "fingerprint",
                 .inputName = "SPECTRA",
                 .title = tr("Fingerprint"),
                 .summary = tr("Turns OCT spectra into the fingerprint beneath the skin. Click a print to "
                               "see its cross-section, or change the view."),
                 .filePatterns = "*.txt *.csv *.npy *.npz *.mat *.h5 *.hdf5 *.oct *.tif *.tiff *.raw *.bin "
                                 "*.dat *.json *.ini",
                 .parameters = fingerprintParameters(),
                 .variants = fingerprint::pipelineVariants({}),
                 .readsFolders = true,
                 .readsNamedArrays = true}) {}

    FileMatch match(const InputFile& file) const override { return matchForFingerprint(file); }

    std::shared_ptr<const Document> open(const InputFile* input, const Settings& settings,
                                         const WorkContext& context) const override {
        return std::make_shared<Scan>(input, settings, context);
    }

    std::shared_ptr<const Job> plan(const Request& request) const override {
        FingerprintJob::Plan plan = planFor(request, nextReadableFrame);
        const int depths = plan.frameOptions.depths = plan.frameOptions.measuredDepths();
        plan.hasSidePanes = true;
        plan.mostBadFrameNotes = 3;
        const bool hasPrints =
            plan.scan->frames() >= fewestPrintFrames && depths >= fingerprint::fewestLayerDepths;
        return planView(plan,
                        plan.settings[keys::view].value_or(hasPrints ? ScanView::Prints : ScanView::Spectra),
                        request.context);
    }

    std::shared_ptr<const Job> planExport(const Request& request, ExportKind kind) const override {
        FingerprintJob::Plan plan = planFor(request, exactFrame);
        plan.settings.apply({keys::play.to(false)});
        if (plan.settings[keys::stage] == SavedStage::Resampled)
            plan.frameOptions.stage = fingerprint::Stage::Resampled;
        return planView(plan, viewToSave(plan.settings, kind), request.context);
    }

    // `calibrate` runs the calibration view with the first mirror as its input.
    std::vector<SceneCommand> commands() const override {
        const QMap<QString, QString> flags{{keys::saveCalibration, "out"},
                                           {keys::saveDispersion, "dispersion-out"}};
        const auto fromMirrors = [](const QStringList& mirrors) {
            if (mirrors.size() < 2)
                refuse(tr("calibrate needs two recordings of a mirror, at different depths"));
            return Changes{keys::view.to(ScanView::Calibration),
                           {keys::background, "none"},
                           keys::frame.to(0),
                           {keys::mirrorA, mirrors[0]},
                           {keys::mirrorB, mirrors[1]}};
        };
        return {{"calibrate", "MIRROR_A MIRROR_B", tr("derives an OCT calibration from two mirrors"),
                 parametersNamed(info().parameters, rawLayoutKeys + flags.keys() +
                                                        QStringList{keys::variable, keys::crop, keys::points,
                                                                    keys::oppositeSides, keys::input,
                                                                    keys::repeats, encodingKey}),
                 flags, 2, fromMirrors}};
    }

    std::vector<Benchmark> benchmarks(bool quick) const override {
        using namespace fingerprint;
        using enum Benchmark::Metric;
        const std::int64_t frames = quick ? 2 : 200;
        const auto noise = [=] { return randomArray({ElementType::UInt16, {frames, 500, 2048}}, 3, 12); };
        const Options scanner{scannerCrop, simulatedCalibration(scannerCrop, 4096)};
        Options resampling = scanner;
        resampling.stage = Stage::Resampled;
        const Options lab{.crop = {0, 2048},
                          .table = simulatedCalibration({0, 2048}, 2048),
                          .interpolation = Interpolation::Cubic,
                          .dispersion = simulatedDispersion({0, 2048}, 2048)};
        Options printing = scanner;
        printing.dispersion = simulatedDispersion(scannerCrop, 4096);
        printing.depths = printing.measuredDepths();
        const Fingertip finger{quick ? 12 : 400, quick ? 60 : 500, 25};
        const QString lines = countText(frames * 500);
        constexpr std::int64_t lineBytes = 2048 * sizeof(std::uint16_t);
        const std::int64_t bytes = lineBytes * frames * 500;
        return {{tr("crop 1500 and resample to 4096, %1 lines").arg(lines),
                 [=] { return spectraWorkload(noise(), resampling); }, Copy, 0.8, true, bytes},
                {tr("the same through background, window, FFT and log"),
                 [=] { return spectraWorkload(noise(), scanner); }, LinesPerSecond, 55e6, true, bytes,
                 tr("%1 spectra to B-scan lines").arg(lines)},
                {tr("2048 samples, cubic, dispersion, %1 lines, from and to pageable host memory").arg(lines),
                 [=] { return streamedBscansWorkload(Volume::of(noise()), lab); }, LinesPerSecond, 4.05e6,
                 true, bytes},
                {tr("a simulated fingertip of %1×%2×2048, from host memory to both prints")
                     .arg(finger.frames)
                     .arg(finger.lines),
                 [=] { return streamedPrintsWorkload(Volume::of(finger.scan()), printing, {}, {26, 26}); },
                 Microseconds, 250'000, true, lineBytes * finger.frames * finger.lines}};
    }

private:
    static FingerprintJob::Plan planFor(const Request& request,
                                        Scan::Frame (*readFrame)(const Scan&, ScanCache&, int)) {
        const auto scan = request.documentAs<Scan>();
        const auto cache = request.cache->of<ScanCache>();
        const std::optional<int> frame = request.settings[keys::frame];
        return {scan, cache, chooseProcessing(*scan, *cache, request.settings, request.context),
                frame ? readFrame(*scan, *cache, *frame) : scan->middleFrame(), request.settings};
    }

    static std::shared_ptr<const Job> planView(const FingerprintJob::Plan& plan, ScanView view,
                                               const WorkContext& context) {
        return view == ScanView::Prints        ? planPrintsView(plan, context)
               : view == ScanView::Calibration ? planCalibrationView(plan)
                                               : planSpectraView(plan);
    }

    static Scan::Frame exactFrame(const Scan& scan, ScanCache& cache, int wanted) {
        if (wanted >= scan.frames())
            refuse(tr("there is no frame %1; the last is %2").arg(wanted).arg(scan.frames() - 1));
        return cache.frame(scan, wanted);
    }

    // Skips damaged frames, so that neither the slider nor a live scan gets stuck at one.
    static Scan::Frame nextReadableFrame(const Scan& scan, ScanCache& cache, int wanted) {
        for (int number = std::min(wanted, scan.frames() - 1), tried = 0;; ++number) {
            try {
                return cache.frame(scan, number % scan.frames());
            } catch (const InputError&) {
                if (++tried == 16)
                    throw;
            }
        }
    }

    static ScanView viewToSave(const Settings& settings, ExportKind kind) {
        const SavedStage stage = settings[keys::stage];
        const bool savesPrints = std::ranges::any_of(
            std::array{keys::saveSurface, keys::saveInternal, keys::savePores, keys::saveEnFace},
            [&](const Key<QString>& key) { return !settings[key].isEmpty(); });
        if (savesPrints && stage == SavedStage::Resampled && kind == ExportKind::Picture)
            refuse(tr("a picture of the resampled spectra cannot be saved together with prints; save it on "
                      "its own"));
        if (savesPrints || (stage != SavedStage::Resampled && stage != SavedStage::Bscan))
            return ScanView::Prints;
        return settings[keys::view] == ScanView::Calibration && stage == SavedStage::Bscan
                   ? ScanView::Calibration
                   : ScanView::Spectra;
    }
};

} // namespace

const Scene& fingerprintScene() {
    static const FingerprintScene scene;
    return scene;
}

} // namespace warpscope
