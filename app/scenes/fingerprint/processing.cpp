#include "app/scenes/fingerprint/processing.h"

#include "compute/fingerprint/calibration.h"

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

} // namespace

Processing chooseProcessing(const Scan& scan, ScanCache& cache, const Settings& settings,
                            const WorkContext& context) {
    Processing processing{.calibration = chooseCalibration(scan, cache, settings)};
    processing.notes = scan.spectra().notes + processing.calibration.notes;
    fingerprint::Options& options = processing.options;
    options = {.crop = processing.calibration.crop,
               .table = processing.calibration.table,
               .interpolation = settings[keys::interpolation],
               .window = settings[keys::window]};
    chooseBackground(scan, cache, settings, processing);
    chooseDispersion(scan, cache, settings, context, processing);

    const Spectra& spectra = scan.spectra();
    const double linePitch = settings[keys::linePitch].value_or(spectra.pitchMicrons.width());
    processing.pitchMicrons = {
        linePitch, settings[keys::framePitch].value_or(
                       spectra.pitchMicrons.height() > 0 ? spectra.pitchMicrons.height() : linePitch)};
    const auto [low, high] = std::ranges::minmax(options.table);
    processing.micronsPerBin =
        settings[keys::depthPitch].value_or(spectra.micronsPerFringe * scan.samples() / (high - low + 1));
    return processing;
}

} // namespace warpscope
