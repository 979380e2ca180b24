#include "app/scenes/fingerprint/processing.h"

#include "app/files/spectra/spectra_file.h"
#include "compute/fingerprint/calibration.h"

namespace warpscope {
namespace {

using fingerprint::Background;
using Curve = std::vector<double>;

// The file holds one spectrum, or a recording without a sample, whose lines are then averaged.
Curve readBackground(const Scan& scan, const Settings& settings, const QString& path) {
    const InputFile file = readInputFile(path);
    return naming(path, [&] {
        try {
            if (Curve curve = readCurve(file, CurveRole::Background, 0); std::ssize(curve) <= scan.samples())
                return curve;
        } catch (const InputError&) { // NOLINT(bugprone-empty-catch): the other reader says what is wrong
        }
        SpectraLayout layout = layoutFrom(settings);
        layout.samples = scan.samples();
        layout.lines.reset();
        const Array frame = toFloat32(openSpectra(file, layout).readFrame(0));
        Curve mean(scan.samples());
        for (std::size_t i = 0; const float value : frame.values<float>())
            mean[i++ % mean.size()] += value / static_cast<double>(frame.extent(0));
        return mean;
    });
}

void chooseBackground(const Scan& scan, ScanCache& cache, const Settings& settings, Processing& processing) {
    fingerprint::Options& options = processing.options;
    const QString choice = settings[keys::background];
    options.rollingRadius = settings[keys::rolling];
    options.background = choice == u"mean"      ? Background::MeanLine
                         : choice == u"none"    ? Background::None
                         : choice == u"rolling" ? Background::Rolling
                                                : Background::Given;
    if (options.background != Background::Given)
        return;

    const bool recorded = choice == u"recorded";
    const Curve line = recorded ? scan.spectra().reference : cache.background.get(versionOf(choice), [&] {
        return readBackground(scan, settings, choice);
    });
    if (recorded && line.empty())
        refuse(QObject::tr("these spectra come with no recorded background; a Thorlabs .oct has one"));
    const int width = options.crop.width();
    if (std::ssize(line) != scan.samples() && std::ssize(line) != width) {
        refuse(QObject::tr("%1: a background needs a value for each of the line's %2 samples or the crop's "
                           "%3, and it has %4")
                   .arg(choice, QString::number(scan.samples()), QString::number(width),
                        QString::number(line.size())));
    }
    const auto first = line.begin() + (std::ssize(line) == scan.samples() ? options.crop.first : 0);
    options.backgroundLine.assign(first, first + width);
}

void chooseDispersion(const Scan& scan, ScanCache& cache, const Settings& settings,
                      const WorkContext& context, Processing& processing) {
    fingerprint::Options& options = processing.options;
    const int points = static_cast<int>(options.table.size());
    if (const QString path = settings.text(keys::dispersion); !settings[keys::dispersion]) {
        options.dispersion = processing.calibration.dispersion;
    } else if (path != u"none") {
        const Curve stored = cachedCurve(cache.dispersion, path, CurveRole::Dispersion, points);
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
