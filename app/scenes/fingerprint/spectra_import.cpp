#include "app/scenes/fingerprint/spectra_import.h"

#include "app/files/images/image_file.h"
#include "app/files/spectra/curve_file.h"
#include "app/files/spectra/layout_guess.h"
#include "app/files/spectra/octproz_file.h"
#include "app/files/spectra/spectra_file.h"
#include "app/model/colours.h"
#include "app/scenes/common/palettes.h"
#include "app/scenes/fingerprint/fingerprint_parameters.h"
#include "app/scenes/fingerprint/scan.h"

#include <QFileInfo>

#include <bit>

namespace warpscope {
namespace {

// A calibration is nearly monotonic, while a spectrum oscillates.
bool isCalibration(const InputFile& file) {
    if (file.kind == FileKind::Text &&
        (file.firstLines().utf8.trimmed().startsWith('{') || readOctprozSettings(file)))
        return true;
    if (file.size > 1 << 20 || file.kind == FileKind::Folder)
        return false;
    try {
        const StoredCurve stored = readCurve(file, CurveRole::Calibration, 2);
        const std::vector<double>& curve = stored.values;
        double totalVariation = 0;
        for (std::size_t j = 1; j < curve.size(); ++j)
            totalVariation += std::abs(curve[j] - curve[j - 1]);
        return !stored.isBesideSpectra && totalVariation < 1.2 * std::abs(curve.back() - curve.front());
    } catch (const InputError&) {
        return false;
    }
}

bool isGreyPicture(const InputFile& file) try {
    return firstPageOf(file).isGrey();
} catch (const InputError&) {
    return false;
}

// The file itself, or a folder's first frame.
InputFile firstFileOf(const InputFile& input) {
    const QStringList members = input.kind == FileKind::Folder && unpackedThorlabsFolder(input).isEmpty()
                                    ? frameFilesIn(input.path)
                                    : QStringList();
    return members.isEmpty() || QFileInfo(members.front()).size() == 0
               ? input
               : readInputFile(members.front(), input.encoding);
}

} // namespace

QStringList SpectraImporter::importKeys() const {
    return rawLayoutKeys + QStringList(keys::input);
}

std::optional<Changes> SpectraImporter::suggest(const InputFile& input, const Settings& settings) const {
    const InputFile file = firstFileOf(input);
    if (file.kind == FileKind::Image)
        return std::nullopt;
    if (layoutFrom(settings).samples)
        return std::nullopt;
    if (couldBeRaw(file)) {
        const SpectraLayout guess = guessRawLayout(file).value_or(SpectraLayout());
        return Changes{keys::samples.to(guess.samples.value_or(scannerSamples)),
                       {keys::dtype, rawTypeName(guess.type)},
                       keys::offset.to(guess.offset),
                       keys::bigEndian.to(guess.bigEndian),
                       keys::shift.to(guess.shift)};
    }
    // There is no need to ask the user if the text has the scanner's line length.
    const Array column = file.kind == FileKind::Text ? firstValuesOfColumn(file) : Array();
    if (column.isNull())
        return std::nullopt;
    const bool oneShortLine = column.count() >= 256 && column.count() < scannerSamples &&
                              std::has_single_bit(static_cast<unsigned>(column.count()));
    const int samples =
        oneShortLine ? static_cast<int>(column.count()) : guessLineLength(column).value_or(scannerSamples);
    return samples == scannerSamples ? std::nullopt : std::optional(Changes{keys::samples.to(samples)});
}

Importer::Preview SpectraImporter::preview(const InputFile& input, const Settings& settings,
                                           const Progress& progress) const {
    const SpectraLayout layout = layoutFrom(settings);
    const InputFile file = firstFileOf(input);
    const std::int64_t samples = layout.samples.value_or(scannerSamples);
    const std::int64_t rawCount =
        std::min<qint64>((file.size - layout.offset) / byteSize(layout.type),
                         std::max<std::int64_t>(samples, std::min<std::int64_t>(300 * samples, 1 << 22)));
    const Array values = !couldBeRaw(file) && layout.offset == 0 ? firstValuesOfColumn(file)
                         : rawCount > 0                          ? readRawValues(file, layout, 0, rawCount)
                                                                 : Array();
    Preview preview;
    if (const std::int64_t lines = values.count() / samples; lines > 0) {
        const Array shown = values.slice(0, lines * samples);
        preview.picture = {shown, PixelGrid::interleaved(static_cast<int>(samples), static_cast<int>(lines)),
                           Shading::Ramp, finiteRange(shown), paletteNamed("ice")};
        preview.chart = {QObject::tr("The first line"), {{theme::accent}}, 0, static_cast<double>(samples)};
        for (int x = 0; x < samples; ++x)
            preview.chart.traces.front().points.append({1.0 * x, shown.at(x)});
    }
    try {
        const Spectra spectra = openSpectra(input, layout, progress);
        preview.text =
            (QStringList(
                 QObject::tr(
                     "Frames × lines × samples: %1. With the right line length, the stripes are vertical.")
                     .arg(shapeText({spectra.volume.frames, spectra.lines(), spectra.samples()}).c_str())) +
             spectra.notes)
                .join(u' ');
        preview.fits = true;
    } catch (const InputError& error) {
        preview.text = QObject::tr("That does not fit: %1").arg(error.what());
    }
    return preview;
}

FileMatch matchForFingerprint(const InputFile& file) {
    using enum FileMatch::Strength;
    // Other scenes are likelier for any picture, so it comes here only while this scene is open.
    if (file.kind == FileKind::Image)
        return {isGreyPicture(file) ? Possible : None};
    if (file.kind == FileKind::Foreign)
        return {};
    if (isCalibration(file))
        return {Likely, keys::calibration};
    const bool seemsRaw =
        file.kind == FileKind::Binary &&
        (QStringList{"raw", "bin", "dat", "data"}.contains(QFileInfo(file.path).suffix().toLower()) ||
         guessRawLayout(file));
    return {file.kind != FileKind::Binary || seemsRaw ? Possible : None};
}

} // namespace warpscope
