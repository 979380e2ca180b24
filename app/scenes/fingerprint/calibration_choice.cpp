#include "app/files/spectra/curve_file.h"
#include "app/files/spectra/spectra_file.h"
#include "app/scenes/common/text_input.h"
#include "app/scenes/fingerprint/processing.h"
#include "app/scenes/fingerprint/stored_table.h"
#include "compute/fingerprint/calibration.h"
#include "compute/fingerprint/simulation.h"

#include <QDateTime>
#include <QFileInfo>

#include <cmath>

namespace warpscope {
namespace {

using fingerprint::Crop;
using Curve = std::vector<double>;

constexpr int scannerPoints = 4096;

std::optional<Crop> givenCrop(const Scan& scan, const Settings& settings) {
    const auto ends = settings[keys::crop];
    if (!ends)
        return std::nullopt;
    const Crop crop{ends->front(), ends->back()};
    if (crop.end > scan.samples() || crop.width() < 2)
        refuse(QObject::tr("the crop %1 must keep at least 2 of a line's samples, 0:%2")
                   .arg(settings.text(keys::crop))
                   .arg(scan.samples()));
    return crop;
}

int givenPoints(const Settings& settings) {
    return settings[keys::points].value_or(0);
}

void useFile(const Scan& scan, ScanCache& cache, const Settings& settings, Calibration& calibration) {
    const QString path = settings[keys::calibration];
    const StoredCurve curve =
        cachedCurve(cache.calibration, path, settings, CurveRole::Calibration, calibration.crop.width());
    calibration.notes += curve.notes;
    StoredTable stored(curve.values, scan.samples(), calibration.crop);
    const bool guessed = !settings[keys::calibrationKind];
    calibration.kind = settings[keys::calibrationKind].value_or(stored.likelyKind(curve.kind));
    if (const int points = givenPoints(settings);
        curve.isFromOctproz && calibration.kind == u"index" && !settings[keys::oneBased]) {
        calibration.table = points > 0 ? fingerprint::stretched(curve.values, points) : curve.values;
        return;
    }
    if (!settings[keys::crop]) {
        const bool fitsScannerCrop = stored.highest() - settings[keys::oneBased] < scannerCrop.width() ||
                                     stored.highest() == scannerCrop.width();
        const bool isScanner =
            calibration.kind == u"index" && scan.samples() == scannerSamples && fitsScannerCrop;
        calibration.crop = isScanner ? scannerCrop : Crop{0, scan.samples()};
        stored.setCrop(calibration.crop);
        if (calibration.crop == scannerCrop)
            calibration.notes
                << QObject::tr("This looks like the fingerprint scanner's geometry, so the crop is %1:%2.")
                       .arg(scannerCrop.first)
                       .arg(scannerCrop.end);
    }
    if (guessed && calibration.kind != u"index")
        calibration.notes << QObject::tr("The calibration was read as a %1 table.").arg(calibration.kind);
    else if (guessed && curve.kind == u"position")
        calibration.notes
            << QObject::tr(
                   "The calibration is named like a chirp, but its %1 entries are not positions for "
                   "lines of %2 samples, so it was read as an index table. It may be another instrument's.")
                   .arg(curve.values.size())
                   .arg(scan.samples());
    else if (guessed && curve.kind.isEmpty() && stored.couldBePositions())
        calibration.notes << QObject::tr("The calibration could hold indices or positions, and was read as "
                                         "an index table; --calibration-kind overrides this.");
    calibration.table = naming(path, [&] {
        return stored.indexTable(calibration.kind, givenPoints(settings), settings[keys::oneBased],
                                 calibration.notes);
    });
}

// A mirror recording often has fewer lines than a frame, so retry without the line count.
Array readMirror(const Scan& scan, ScanCache& cache, const Settings& settings, int which) {
    const QString path = settings[which == 0 ? keys::mirrorA : keys::mirrorB];
    return cache.mirrors[which].get(versionOf(path), [&] {
        const InputFile file = readArrayFile(path, encodingIn(settings));
        SpectraLayout layout = layoutFrom(settings);
        layout.samples = scan.samples();
        return naming(path, [&] {
            if (file.kind == FileKind::Image && layout.input != ScanInput::Spectra)
                file.refuseKind(QObject::tr("spectra (if its rows are raw spectra, add --input spectra)"));
            try {
                return openSpectra(file, layout).readFrame(0);
            } catch (const InputError&) {
                layout.lines.reset();
                return openSpectra(file, layout).readFrame(0);
            }
        });
    });
}

Crop usableCrop(const Scan& scan, Calibration& calibration) {
    Crop usable =
        fingerprint::cropWithFringes(calibration.mirrors[0], calibration.mirrors[1], calibration.crop);
    // A saved table that stays below the scanner's crop width would be taken for the scanner's.
    if (scan.samples() == scannerSamples && !scan.isSimulated())
        usable.end = std::max(usable.end, scannerCrop.width() + 2);
    if (usable != calibration.crop)
        calibration.notes << QObject::tr(
                                 "The mirrors have a clear fringe only in samples %1:%2, so the table reads "
                                 "only those. It counts from the line's start, so use it without --crop.")
                                 .arg(usable.first)
                                 .arg(usable.end);
    return usable;
}

void useMirrors(const Scan& scan, ScanCache& cache, const Settings& settings, Calibration& calibration) {
    calibration.kind = "mirrors";
    calibration.mirrors = {readMirror(scan, cache, settings, 0), readMirror(scan, cache, settings, 1)};
    calibration.usable = settings[keys::crop] ? calibration.crop : usableCrop(scan, calibration);
    auto derived = fingerprint::calibrateFromMirrors(calibration.mirrors[0], calibration.mirrors[1],
                                                     {calibration.usable}, settings[keys::oppositeSides]);
    // The table counts from the crop's start, so it works with the same flags as the mirrors.
    for (double& entry : derived.table)
        entry += calibration.usable.first - calibration.crop.first;
    const int points = givenPoints(settings) > 0 ? givenPoints(settings) : calibration.crop.width();
    calibration.table = fingerprint::stretched(derived.table, points);
    calibration.dispersion = fingerprint::stretched(derived.dispersion, points);
}

} // namespace

QString versionOf(const QString& path) {
    const QFileInfo info(ArrayReference::of(path).path);
    return QString::number(info.lastModified().toMSecsSinceEpoch()) + u' ' + QString::number(info.size()) +
           u' ' + path + u' ';
}

StoredCurve cachedCurve(Memo<QString, StoredCurve>& memo, const QString& path, const Settings& settings,
                        CurveRole role, int length) {
    return memo.get(versionOf(path) + QString::number(length), [&] {
        const InputFile file = readArrayFile(path, encodingIn(settings));
        return naming(path, [&] { return readCurve(file, role, length); });
    });
}

Calibration chooseCalibration(const Scan& scan, ScanCache& cache, const Settings& settings) {
    Calibration calibration{
        givenCrop(scan, settings).value_or(scan.isSimulated() ? scannerCrop : Crop{0, scan.samples()})};
    const Crop crop = calibration.crop;
    const int points = givenPoints(settings);
    const int mirrors = !settings[keys::mirrorA].isEmpty() + !settings[keys::mirrorB].isEmpty();
    if (mirrors == 1)
        calibration.notes << QObject::tr("A second mirror is needed to derive a calibration.");
    if (mirrors == 2) {
        useMirrors(scan, cache, settings, calibration);
    } else if (!settings[keys::calibration].isEmpty()) {
        useFile(scan, cache, settings, calibration);
    } else if (scan.isSimulated()) {
        calibration.kind = "simulated";
        calibration.table = fingerprint::simulatedCalibration(crop, points > 0 ? points : scannerPoints);
        calibration.dispersion =
            fingerprint::simulatedDispersion(crop, static_cast<int>(calibration.table.size()));
    } else if (!scan.spectra().positions.empty()) {
        calibration.kind = settings[keys::calibrationKind].value_or("position");
        calibration.table = naming(QObject::tr("the file's chirp"), [&] {
            return StoredTable(scan.spectra().positions, scan.samples(), crop)
                .indexTable(calibration.kind, points, false, calibration.notes);
        });
    } else {
        calibration.kind = "none";
        calibration.table =
            fingerprint::evenlySpaced(0, crop.width() - 1, points > 0 ? points : crop.width());
        calibration.notes << QObject::tr(
            "There is no calibration, so the spectra are assumed to be linear in wavenumber.");
    }
    return calibration;
}

std::vector<double> chooseComparison(const Scan& scan, ScanCache& cache, const Settings& settings,
                                     const Calibration& calibration) {
    const QString choice = settings[keys::compare];
    const int points = static_cast<int>(calibration.table.size());
    const Crop crop = calibration.crop;
    if (choice == u"uncalibrated")
        return fingerprint::evenlySpaced(calibration.table.front(), calibration.table.back(), points);
    QStringList unused;
    if (choice != u"other-kind") {
        const StoredCurve curve =
            cachedCurve(cache.comparison, choice, settings, CurveRole::Calibration, crop.width());
        const StoredTable stored(curve.values, scan.samples(), crop);
        return naming(
            choice, [&] { return stored.indexTable(stored.likelyKind(curve.kind), points, false, unused); });
    }
    // Reading an index table as positions, or the reverse, gives the inverse mapping.
    Curve inverse = fingerprint::indexTableFromPositions(calibration.table, points);
    const auto [low, high] = std::minmax(calibration.table.front(), calibration.table.back());
    for (double& entry : inverse)
        entry = std::lerp(low, high, entry / (points - 1));
    return inverse;
}

} // namespace warpscope
