#include "app/scenes/fingerprint/scan.h"

#include "app/files/calibration_file.h"
#include "app/files/spectra_file.h"
#include "compute/fingerprint/simulation.h"

#include <numeric>

namespace warpscope {
namespace {

// The scanner's own software reads these columns for what it calls 300 to 1800.
constexpr fingerprint::Crop scannerCrop{299, 1799};
constexpr int scannerPoints = 4096;
constexpr int scannerLines = 500;

std::optional<int> unlessAuto(const Settings& settings, const QString& key) {
    return settings.isAuto(key) ? std::nullopt : std::optional(settings.integer(key));
}

fingerprint::Crop chooseCrop(const Scan& scan, const Settings& settings, QStringList& notes) {
    if (!settings.isAuto("crop")) {
        const fingerprint::Crop crop{settings.integers("crop")[0], settings.integers("crop")[1]};
        if (crop.end > scan.samples() || crop.width() < 2)
            refuse(QObject::tr("the crop %1 must keep at least 2 of a line's samples, 0:%2")
                       .arg(settings.text("crop"))
                       .arg(scan.samples()));
        return crop;
    }
    if (scan.table.empty())
        return scan.simulated ? scannerCrop : fingerprint::Crop{0, scan.samples()};
    if (scan.samples() != scannerSamples || scan.narrowestCrop() > scannerCrop.width())
        return {0, scan.samples()};
    notes << QObject::tr("This looks like the fingerprint scanner's geometry, so the crop is %1:%2.")
                 .arg(scannerCrop.first)
                 .arg(scannerCrop.end);
    return scannerCrop;
}

} // namespace

int Scan::narrowestCrop() const {
    return table.empty() ? 2
                         : static_cast<int>(std::clamp(std::floor(std::ranges::max(table)) + 1, 2.0, 1e9));
}

std::shared_ptr<const Scan> openScan(const InputFile* input, const Settings& settings) {
    const auto scan = std::make_shared<Scan>();
    if (input) {
        const SpectraLayout layout{unlessAuto(settings, "samples"), unlessAuto(settings, "lines")};
        const Spectra spectra = naming(input->path, [&] { return readSpectra(*input, layout); });
        scan->spectra = spectra.values;
        scan->notes = spectra.notes;
    } else {
        scan->spectra = fingerprint::simulateCrossSection(scannerLines, 1);
        scan->simulated = true;
    }
    scan->range = finiteRange(scan->spectra);
    scan->tablePath = settings.text("calibration");
    if (!scan->tablePath.isEmpty()) {
        const InputFile file = readInputFile(scan->tablePath);
        scan->table = naming(file.path, [&] { return readCalibration(file); });
    }
    return scan;
}

fingerprint::Options chooseResampling(const Scan& scan, const Settings& settings, QStringList& notes) {
    fingerprint::Options options{chooseCrop(scan, settings, notes), scan.table};
    const int width = options.crop.width();
    if (!scan.table.empty()) {
        const int outside =
            naming(scan.tablePath, [&] { return fingerprint::checkTable(scan.table, width); });
        if (outside > 0)
            notes << QObject::tr("Calibration entries just outside the cropped line, which is extended to "
                                 "reach them: %1.")
                         .arg(outside);
        if (scan.narrowestCrop() < 0.9 * width) {
            notes << QObject::tr("The calibration reaches only the first %1 of the %2 cropped samples; it "
                                 "may be truncated, or for another crop.")
                         .arg(scan.narrowestCrop())
                         .arg(width);
        }
    } else if (scan.simulated) {
        options.table = fingerprint::simulatedCalibration(options.crop, scannerPoints);
    } else {
        options.table.resize(width);
        std::iota(options.table.begin(), options.table.end(), 0);
        notes << QObject::tr(
            "There is no calibration, so the spectra are taken to be linear in wavenumber already.");
    }
    return options;
}

} // namespace warpscope
