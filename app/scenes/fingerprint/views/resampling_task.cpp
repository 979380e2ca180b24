#include "app/scenes/common/palettes.h"
#include "app/scenes/fingerprint/views/fingerprint_job.h"

#include <cstring>

namespace warpscope {
namespace {

// The emulator takes a few seconds for this many, and half a gigabyte.
constexpr double mostResampledValues = 2e7;

Array allFramesOf(const Scan& scan, const Layout& frame) {
    const Array all(frame.type, {scan.frames(), frame.shape[0], frame.shape[1]});
    for (int number = 0; number < scan.frames(); ++number) {
        const Array values = scan.readFrame(number, [](const QString&) {}).values;
        std::memcpy(all.slice(number, 1).bytes(), values.bytes(), values.byteCount());
    }
    return all;
}

// Counts are kept as they are. Other values are spread over 12 bits, as a scanner's would be.
Array asCounts(const Array& spectra, QStringList& notes) {
    if (spectra.type() == ElementType::UInt16)
        return spectra;
    const auto [low, high] = finiteRange(spectra);
    const std::span<const float> values = spectra.values<float>();
    const bool areCounts = low >= 0 && high <= UINT16_MAX && std::ranges::all_of(values, [](float value) {
                               return value == std::floor(value);
                           });
    const double scale = high > low ? 4095 / (high - low) : 0;
    Array counts(ElementType::UInt16, spectra.shape());
    std::ranges::transform(values, counts.data<std::uint16_t>(), [&, zero = low](float value) {
        return !std::isfinite(value) ? 0 : std::lround(areCounts ? value : (value - zero) * scale);
    });
    notes << (areCounts ? QObject::tr("The spectra were converted to uint16.")
                        : QObject::tr("The spectra were converted to uint16: %1 to %2 became 0 to 4095.")
                              .arg(low)
                              .arg(high));
    return counts;
}

} // namespace

KernelTask FingerprintJob::kernelTask(const Scene& scene, const Plan& plan, const WorkContext& context) {
    const Scan& scan = *plan.scan;
    const Settings& settings = plan.settings;
    const QString onlyResampling = tr("solve crops and resamples linearly, and does nothing else");
    if (scan.isBscans())
        refuseForKernel(keys::input, tr("finished B-scans have no spectra to resample"));
    QStringList others{keys::interpolation,
                       keys::averageLines,
                       keys::averageFrames,
                       keys::dispersion,
                       keys::tuneDispersion,
                       keys::dispersionCoefficients,
                       keys::quadratic,
                       keys::saveCalibration,
                       keys::saveDispersion,
                       keys::cubic,
                       keys::play};
    for (const QString key : keys::saveMap)
        others << key;
    for (const QString& key : {QString(keys::window), QString(keys::background)}) {
        if (settings.text(key) != u"none")
            others << key;
    }
    requireDefaults(settings, scene, others, onlyResampling);
    if (settings[keys::view].value_or(ScanView::Spectra) != ScanView::Spectra)
        refuseForKernel(keys::view, onlyResampling);

    const fingerprint::Options& options = plan.processing.options;
    const auto job = std::static_pointer_cast<const FingerprintJob>(planSpectraView(plan));
    Presentation basics = job->basics(ScanView::Spectra, settings, nullptr);
    Array spectra = plan.frame.values;
    if (scan.frames() > 1 && !settings[keys::frame]) {
        if (context.isInteractive || scan.isSimulated())
            basics.notes
                << tr("Your kernel's job is frame %1 of %2.").arg(plan.frame.number).arg(scan.frames());
        else if (1.0 * scan.frames() * scan.spectra().lines() * std::ssize(options.table) >
                 mostResampledValues)
            refuse(tr("these %1 frames are too many for your own kernel; choose one with --frame")
                       .arg(scan.frames()));
        else
            spectra = allFramesOf(scan, spectra.layout());
    }
    spectra = asCounts(spectra, basics.notes);
    const auto paneAt = [range = finiteRange(spectra)](int row) {
        return [=](const Array& lines, const Settings&) {
            const auto width = static_cast<int>(lines.extent(-1));
            const Picture picture{lines,
                                  PixelGrid::interleaved(width, static_cast<int>(lines.count() / width)),
                                  Shading::Ramp, range, paletteNamed("ice")};
            return Pane{tr("Raw spectra"), picture, {0, 0.5 * row, 1, 0.5}, true, row};
        };
    };
    return {workbench::resamplingProblem(spectra, options.crop, options.table), paneAt(0), paneAt(1),
            std::identity(), basics};
}

} // namespace warpscope
