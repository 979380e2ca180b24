#include "app/files/arrays/array_file.h"
#include "app/files/output_file.h"
#include "app/files/spectra/spectra_file.h"
#include "app/scenes/common/text_input.h"
#include "app/scenes/fingerprint/processing.h"

namespace warpscope {
namespace {

// Only an array with an axis as long as a line, or as the crop, can be a background.
QString backgroundArray(const InputFile& file, const Scan& scan, int cropWidth) {
    std::vector<NamedArray> arrays = arraysIn(file);
    const QStringList all = namesOf(arrays);
    std::erase_if(arrays, [&](const NamedArray& array) {
        const Shape& shape = array.layout.shape;
        return std::ranges::count(shape, scan.samples()) == 0 &&
               (!array.isVector() ||
                (array.layout.count() != cropWidth && array.layout.count() % scan.samples() != 0));
    });
    const QStringList names = arrays.empty() ? all : namesOf(arrays);
    // A separate recording has the scan's own array, without the sample.
    const QString& own = scan.spectra().array;
    try {
        return names[chooseCurveName(names, CurveRole::Background, {})];
    } catch (const InputError&) {
        if (!names.contains(own) || isSameFile(file.path, scan.path()))
            throw;
        return own;
    }
}

StoredCurve meanLineOf(const Spectra& spectra) {
    const Array frame = toFloat32(spectra.readFrame(0));
    StoredCurve mean{std::vector<double>(spectra.samples())};
    for (std::size_t i = 0; const float value : frame.values<float>())
        mean.values[i++ % mean.values.size()] += value / static_cast<double>(frame.extent(0));
    if (spectra.volume.frames > 1)
        mean.notes << QObject::tr("The background is the mean line of the first of its %1 frames.")
                          .arg(spectra.volume.frames);
    return mean;
}

// The file holds one spectrum, or a recording without a sample, whose lines are then averaged.
StoredCurve readBackground(InputFile file, const Scan& scan, const Settings& settings, int cropWidth) {
    QStringList notes;
    if (holdsNamedArrays(file) && file.array.isEmpty()) {
        file.array = backgroundArray(file, scan, cropWidth);
        notes << QObject::tr("The background was read from the array %1.").arg(quoted(file.array));
    }
    StoredCurve curve;
    try {
        curve = readCurve(file, CurveRole::Background, 0);
    } catch (const InputError&) {
        // Otherwise the other reader says what is wrong.
        if (file.kind == FileKind::Text && !file.array.isEmpty())
            throw;
    }
    if (curve.values.empty() || std::ssize(curve.values) > scan.samples()) {
        SpectraLayout layout = layoutFrom(settings);
        layout.samples = scan.samples();
        layout.lines.reset();
        layout.input = ScanInput::Spectra;
        curve = meanLineOf(openSpectra(file, layout));
    }
    curve.notes = notes + curve.notes;
    return curve;
}

} // namespace

void chooseBackground(const Scan& scan, ScanCache& cache, const Settings& settings, Processing& processing) {
    using fingerprint::Background;
    fingerprint::Options& options = processing.options;
    const QString choice = settings[keys::background];
    options.rollingRadius = settings[keys::rolling];
    options.background = choice == u"mean"      ? Background::MeanLine
                         : choice == u"none"    ? Background::None
                         : choice == u"rolling" ? Background::Rolling
                                                : Background::Given;
    if (options.background != Background::Given)
        return;

    const int width = options.crop.width();
    const auto read = [&] {
        const InputFile file = readArrayFile(choice, encodingIn(settings));
        return naming(choice, [&] { return readBackground(file, scan, settings, width); });
    };
    const StoredCurve stored = choice == u"recorded"
                                   ? StoredCurve{scan.spectra().reference}
                                   : cache.background.get(versionOf(choice) + QString::number(width), read);
    const std::vector<double>& line = stored.values;
    if (line.empty())
        refuse(QObject::tr(
            "these spectra come with no recorded background that can be read; a Thorlabs .oct has one"));
    if (std::ssize(line) != scan.samples() && std::ssize(line) != width) {
        refuse(QObject::tr("%1: a background needs a value for each of the line's %2 samples or the crop's "
                           "%3, and it has %4")
                   .arg(choice, QString::number(scan.samples()), QString::number(width),
                        QString::number(line.size())));
    }
    const auto first = line.begin() + (std::ssize(line) == scan.samples() ? options.crop.first : 0);
    options.backgroundLine.assign(first, first + width);
    processing.notes += stored.notes;
}

} // namespace warpscope
