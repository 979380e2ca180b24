#include "compute/fingerprint/fingerprint.h"

#include "compute/core/error.h"
#include "compute/core/standard_variants.h"
#include "compute/fingerprint/pipeline.h"
#include "compute/fingerprint/resampling.h"

#include <sstream>

namespace warpscope::fingerprint {
namespace {

constexpr std::int64_t longestLine = 1 << 20;
constexpr int widestRollingRadius = 512;

// Float transforms differ in their rounding, which only shows far below the signal.
constexpr Tolerance bscanTolerance{.absolute = 0.05, .rangeBelowPeak = 60};

SpectraJob describe(const Array& spectra, const Options& options) {
    const bool knownType = spectra.type() == ElementType::UInt16 || spectra.type() == ElementType::Float32;
    if (!knownType || spectra.rank() < 2 || spectra.rank() > 3 || spectra.count() == 0)
        throw InputError("spectra must be uint16 or float32, as lines × samples or frames × lines × samples");
    const std::int64_t samples = spectra.extent(-1);
    if (samples > longestLine || std::ssize(options.table) > longestLine)
        throw InputError("a line or a table may have at most " + std::to_string(longestLine) + " entries");
    const Crop crop = options.crop;
    if (crop.first < 0 || crop.end > samples || crop.width() < 2) {
        throw InputError("the crop " + std::to_string(crop.first) + ":" + std::to_string(crop.end) +
                         " must keep at least 2 of a line's samples, 0:" + std::to_string(samples));
    }
    checkTable(options.table, crop.width());

    if (crop.width() < tapsOf(options.interpolation))
        throw InputError("this interpolation needs a crop of at least " +
                         std::to_string(tapsOf(options.interpolation)) + " samples");
    if (options.background == Background::Given && std::ssize(options.backgroundLine) != crop.width())
        throw InputError("the background must be as long as the cropped line");
    if (!options.dispersion.empty() && options.dispersion.size() != options.table.size())
        throw InputError("the dispersion must be as long as the calibration table");
    if (options.rollingRadius < 1 || options.rollingRadius > widestRollingRadius)
        throw InputError("a rolling mean takes 1 to " + std::to_string(widestRollingRadius) +
                         " neighbours on each side");

    const int points = static_cast<int>(options.table.size());
    const bool bscan = options.stage == Stage::Bscan;
    return {.type = spectra.type(),
            .frames = spectra.rank() == 3 ? spectra.extent(0) : 1,
            .linesPerFrame = spectra.extent(-2),
            .samples = static_cast<int>(samples),
            .firstSample = crop.first,
            .width = crop.width(),
            .points = points,
            .taps = tapsOf(options.interpolation),
            .depths = options.depths > 0 ? std::min(options.depths, points / 2) : points / 2,
            .subtractMean = options.background == Background::MeanLine,
            .rollingRadius = options.background == Background::Rolling ? options.rollingRadius : 0,
            .complexFringe = !options.dispersion.empty(),
            .bscanOutput = bscan ? 0 : -1,
            .resampledOutput = !bscan                  ? 0
                               : options.keepResampled ? 1
                                                       : -1};
}

std::vector<Array> inputsFor(const Array& spectra, const Options& options) {
    const Taps taps = planTaps(options.table, options.crop.width(), options.interpolation);
    const std::vector<double> window = windowWeights(options.window, static_cast<int>(options.table.size()));
    std::vector<double> weights = window;
    for (std::size_t j = 0; j < options.dispersion.size(); ++j) {
        weights[j] = window[j] * std::cos(options.dispersion[j]);
        weights.push_back(-window[j] * std::sin(options.dispersion[j]));
    }
    const std::vector<double> background = options.background == Background::Given
                                               ? options.backgroundLine
                                               : std::vector<double>(options.crop.width());
    return {spectra, Array::from(taps.first), Array::from(taps.shares), toFloat32(Array::from(weights)),
            toFloat32(Array::from(background))};
}

Layout linesOf(const Array& spectra, int length) {
    Layout layout{ElementType::Float32, spectra.shape()};
    layout.shape.back() = length;
    return layout;
}

} // namespace

int checkTable(const std::vector<double>& table, int width) {
    if (table.size() < 2)
        throw InputError("a calibration table needs at least 2 entries");
    int extrapolated = 0;
    for (std::size_t entry = 0; entry < table.size(); ++entry) {
        const double position = table[entry];
        if (!std::isfinite(position) || position <= -1 || position >= width) {
            std::ostringstream message;
            message << "entry " << entry << " is " << position << ", but a cropped line of " << width
                    << " samples has positions from 0 to " << width - 1;
            throw InputError(message.str());
        }
        extrapolated += position < 0 || position > width - 1;
    }
    return extrapolated;
}

Workload spectraWorkload(const Array& spectra, const Options& options) {
    const SpectraJob job = describe(spectra, options);
    const bool bscan = job.bscanOutput >= 0;
    Workload workload{.name = bscan ? "B-scan" : "crop and resample", .inputs = inputsFor(spectra, options)};
    if (bscan)
        workload.outputs.push_back({"B-scan", linesOf(spectra, job.depths), bscanTolerance});
    if (job.resampledOutput >= 0)
        workload.outputs.push_back({"resampled spectra", linesOf(spectra, job.points)});

    workload.bytes = job.lines() * job.width * byteSize(job.type) + outputBytesOf(workload);
    const double perPoint = bscan ? 8 + 2.5 * std::log2(job.points) : 3;
    workload.operations = static_cast<double>(job.lines()) * job.points * perPoint;
    workload.setVariants(pipelineVariants(job));
    workload.items = static_cast<double>(job.lines());
    workload.itemName = "lines";

    // A sample has fewer frames, or fewer lines of one frame.
    workload.sample = [=](double share) {
        const std::int64_t frames = shareOf(job.frames, share);
        const std::int64_t lines = shareOf(job.linesPerFrame, share * static_cast<double>(job.frames));
        const Array part = spectra.flattened().slice(0, frames * lines * job.samples);
        return spectraWorkload(part.reshaped({frames, lines, job.samples}), options);
    };
    return workload;
}

} // namespace warpscope::fingerprint
