#include "app/scenes/fingerprint/processing.h"

#include "compute/fingerprint/calibration.h"
#include "compute/timing/run.h"

#include <set>

namespace warpscope {
namespace {

using Curve = std::vector<double>;

void chooseDispersion(const Scan& scan, ScanCache& cache, const Settings& settings,
                      const WorkContext& context, Processing& processing) {
    fingerprint::Options& options = processing.options;
    const int points = static_cast<int>(options.table.size());
    if (const QString path = settings.text(keys::dispersion); !settings[keys::dispersion]) {
        options.dispersion = processing.calibration.dispersion;
    } else if (path != u"none") {
        const StoredCurve curve =
            cachedCurve(cache.dispersion, path, settings, CurveRole::Dispersion, points);
        const Curve& stored = curve.values;
        processing.notes += curve.notes;
        if (std::ssize(stored) != points)
            processing.notes << QObject::tr("The dispersion has %1 entries, and was stretched to %2.")
                                    .arg(stored.size())
                                    .arg(points);
        options.dispersion = fingerprint::stretched(stored, points);
    }
    if (const Curve coefficients = settings[keys::dispersionCoefficients];
        coefficients != Curve(coefficients.size())) {
        options.dispersion.resize(points);
        std::ranges::transform(options.dispersion, fingerprint::polynomialCurve(coefficients, points),
                               options.dispersion.begin(), std::plus());
    }
    if (settings[keys::negateDispersion])
        std::ranges::transform(options.dispersion, options.dispersion.begin(), std::negate());
    if (settings[keys::tuneDispersion]) {
        processing.tuned = cache.tuning.get(
            options, [&] { return tuneDispersion(scan.middleFrame().values, options, context.stop); });
        addDispersion(options, *processing.tuned);
    }
    if (settings[keys::quadratic] != 0 || settings[keys::cubic] != 0)
        addDispersion(options, {settings[keys::quadratic], settings[keys::cubic]});
}

void chooseSpectraOptions(const Scan& scan, ScanCache& cache, const Settings& settings,
                          const WorkContext& context, Processing& processing) {
    processing.calibration = chooseCalibration(scan, cache, settings);
    processing.notes += processing.calibration.notes;
    fingerprint::Options& options = processing.options;
    options = {.crop = processing.calibration.crop,
               .table = processing.calibration.table,
               .interpolation = settings[keys::interpolation],
               .window = settings[keys::window]};
    chooseBackground(scan, cache, settings, processing);
    chooseDispersion(scan, cache, settings, context, processing);
    processing.depths = options.measuredDepths();
    const auto [low, high] = std::ranges::minmax(options.table);
    processing.micronsPerBin = scan.spectra().micronsPerFringe * scan.samples() / (high - low + 1);
}

QStringList notesOnUnusedOptions(const Settings& settings) {
    QStringList unused;
    for (const Parameter& parameter : spectraOnlyParameters()) {
        if (settings.text(parameter.key) != parameter.defaultValue)
            unused << "--" + parameter.key;
    }
    return unused.isEmpty()
               ? unused
               : QStringList(QObject::tr("Finished B-scans do not use %1.").arg(unused.join(", ")));
}

// A few frames, because a scan's ends often show nothing.
std::vector<Array> someBscans(const Scan& scan, const Processing& processing, const std::stop_token& stop) {
    std::vector<Array> bscans;
    for (const int number : std::set{scan.frames() / 4, scan.middleFrame().number, scan.frames() * 3 / 4}) {
        try {
            const Workload workload =
                bscanWorkload(scan.spectra().readFrame(number), processing.pipelineWith({}));
            bscans.push_back(compute(workload, Processor::Cpu, stop).front());
        } catch (const InputError&) { // NOLINT(bugprone-empty-catch): the volume's own pass reports the frame
        }
    }
    return bscans;
}

// Our own B-scans start at zero delay and have bright echoes. Finished ones may be stored any way.
void chooseOrientation(const Scan& scan, ScanCache& cache, const Settings& settings,
                       const WorkContext& context, Processing& processing) {
    const std::optional<DepthDirection> direction = settings[keys::depthDirection];
    const std::optional<Polarity> polarity = settings[keys::polarity];
    std::vector<fingerprint::Orientation> candidates;
    for (const Polarity echoes : {Polarity::Bright, Polarity::Dark}) {
        for (const DepthDirection way : {DepthDirection::Down, DepthDirection::Up}) {
            if (way == direction.value_or(way) && echoes == polarity.value_or(echoes))
                candidates.push_back({way == DepthDirection::Up, echoes == Polarity::Dark});
        }
    }
    processing.orientation = candidates.front();
    if (!scan.isBscans() || candidates.size() == 1 || processing.depths < fingerprint::fewestLayerDepths ||
        processing.depths > fingerprint::mostLayerDepths)
        return;
    processing.orientation = cache.orientation.get(
        settings.subset({keys::depthDirection, keys::polarity, keys::epidermis, keys::glass}), [&] {
            return likeliestOrientation(someBscans(scan, processing, context.stop),
                                        layerOptionsIn(settings, {}), candidates, context.stop);
        });
    if (processing.orientation.depthRunsUp && !direction)
        processing.notes << QObject::tr(
            "The skin seems to be upside down, so depth is taken to run up (--depth-direction).");
    if (processing.orientation.isInverted && !polarity)
        processing.notes << QObject::tr(
            "The skin seems to be dark on a bright ground, so low values are taken as echoes (--polarity).");
}

} // namespace

fingerprint::LayerOptions layerOptionsIn(const Settings& settings, fingerprint::Orientation orientation) {
    fingerprint::LayerOptions layers{.thinnest = settings[keys::epidermis][0],
                                     .thickest = settings[keys::epidermis][1],
                                     .looksForGlass = settings[keys::glass] == GlassSearch::Auto,
                                     .orientation = orientation};
    if (settings[keys::depth]) {
        layers.enFaceTop = *settings[keys::depth];
        layers.enFaceThickness = settings[keys::slab];
    }
    return layers;
}

Processing chooseProcessing(const Scan& scan, ScanCache& cache, const Settings& settings,
                            const WorkContext& context) {
    const Spectra& spectra = scan.spectra();
    Processing processing{.takesSpectra = !scan.isBscans(),
                          .averaging = scan.averaging(),
                          .depths = scan.samples(),
                          .notes = spectra.notes};
    if (processing.takesSpectra)
        chooseSpectraOptions(scan, cache, settings, context, processing);
    else
        processing.notes += notesOnUnusedOptions(settings);
    chooseOrientation(scan, cache, settings, context, processing);

    // A file gives the pitch of its recorded lines, and the user that of the positions.
    const QSizeF recorded(spectra.pitchMicrons.width() * scan.averaging().lines,
                          spectra.pitchMicrons.height() * scan.averaging().frames);
    const double linePitch = settings[keys::linePitch].value_or(recorded.width());
    processing.pitchMicrons = {linePitch, settings[keys::framePitch].value_or(
                                              recorded.height() > 0 ? recorded.height() : linePitch)};
    processing.micronsPerBin = settings[keys::depthPitch].value_or(processing.micronsPerBin);
    return processing;
}

} // namespace warpscope
