#include "app/files/spectra/spectra_file.h"

#include "app/files/spectra/thorlabs_header.h"
#include "app/model/format.h"

#include <QDir>

#include <cmath>
#include <numeric>

namespace warpscope {
namespace {

std::vector<double> meanOfLines(const Array& stored, const std::vector<int>& lines) {
    std::vector<double> mean(stored.extent(1));
    for (const int line : lines) {
        for (std::int64_t x = 0; x < stored.extent(1); ++x)
            mean[x] += stored.at(line * stored.extent(1) + x) / static_cast<double>(lines.size());
    }
    return mean;
}

/// The scan's members, and how many lines and frames repeat each position.
struct ThorlabsScan {
    QString path;
    ThorlabsHeader header;
    std::vector<SpectralMember> frames;
    std::int64_t lines = 0;
    std::int64_t samples = 0;
    int lineRepeats = 1;
    int frameRepeats = 1;

    /// The mean of the first `usedLines` and `usedFrames` repeats of each position.
    void read(int usedLines, int usedFrames, int position, const Array& into) const {
        const ThorlabsMembers members(path);
        const int count = usedLines * usedFrames;
        const Array line(ElementType::Float32, {samples});
        if (count > 1)
            std::ranges::fill(into.values<float>(), 0);
        for (int repeat = 0; repeat < usedFrames; ++repeat) {
            const SpectralMember& member = frames.at(std::size_t{1} * position * frameRepeats + repeat);
            const std::vector<int> scanLines = member.linesOf("Scan");
            if (std::ssize(scanLines) != lines || member.number("SizeZ") != samples)
                refuse(QObject::tr("%1 is not the size of the first frame").arg(quoted(member.name)));
            const Array values = members.read(member.name, header.layoutOf(member));
            for (std::int64_t number = 0; number < lines; ++number) {
                if (number % lineRepeats >= usedLines)
                    continue;
                const Array target = into.slice(number / lineRepeats, 1);
                convertSamples(values.slice(scanLines[number], 1), count > 1 ? line : target);
                if (count > 1)
                    std::ranges::transform(target.values<float>(), line.values<float>(), target.data<float>(),
                                           std::plus());
            }
        }
        for (float& sum : count > 1 ? into.values<float>() : std::span<float>())
            sum /= static_cast<float>(count);
    }
};

// Not every kind of averaging leaves its repeats in the file, so the number of positions decides.
int repeatsOf(const ThorlabsHeader& header, std::int64_t stored, const QString& positionsField,
              const QStringList& fields) {
    const auto declared = [&](const QString& field) {
        return std::clamp(header.fields.value(field).toInt(), 1, 1 << 15);
    };
    std::int64_t product = 1;
    for (const QString& field : fields)
        product *= declared(field);
    if (const int positions = header.fields.value(positionsField).toInt();
        positions > 0 && stored % positions == 0 && product % (stored / positions) == 0)
        return static_cast<int>(stored / positions);
    return stored % declared(fields.front()) == 0 ? declared(fields.front()) : 1;
}

double fringeEnergy(const Array& frame) {
    std::vector<int> lines(frame.extent(0));
    std::iota(lines.begin(), lines.end(), 0);
    const std::vector<double> mean = meanOfLines(frame, lines);
    double energy = 0;
    for (std::size_t i = 0; const float value : frame.values<float>())
        energy += std::pow(value - mean[i++ % mean.size()], 2);
    return energy;
}

// Fringes cancel if the sample moves by a part of a wavelength between repeats.
void noteRepeats(const ThorlabsScan& scan, Repeats repeats, Spectra& spectra) {
    const QString counts = QObject::tr("Each position was recorded in %1 lines and %2 frames.")
                               .arg(scan.lineRepeats)
                               .arg(scan.frameRepeats);
    spectra.notes << counts + u' ' +
                         (repeats == Repeats::Average
                              ? QObject::tr("Their spectra were averaged (--repeats).")
                          : repeats == Repeats::First ? QObject::tr("Only the first was read.")
                                                      : QObject::tr("Each is shown as a line of its own."));
    if (repeats != Repeats::Average)
        return;
    try {
        const Array single(spectra.volume.frame);
        scan.read(1, 1, spectra.volume.frames / 2, single);
        if (const double kept =
                fringeEnergy(spectra.readFrame(spectra.volume.frames / 2)) / fringeEnergy(single);
            kept < 0.5)
            spectra.notes << QObject::tr(
                                 "Averaging keeps only %1% of the fringes' power. If the rest is not noise, "
                                 "the sample has moved; compare with --repeats first.")
                                 .arg(std::round(100 * kept));
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): reported when the frame is read
    }
}

std::vector<double> floatsOf(const ThorlabsMembers& members, const QString& name, std::int64_t samples) {
    if (!members.sizeOf(name))
        return {};
    const Array values = members.read(name, {ElementType::Float32, {samples}});
    if (!std::ranges::all_of(values.values<float>(), [](float value) { return std::isfinite(value); }))
        refuse(QObject::tr("%1 has entries that are not finite").arg(quoted(name)));
    return {values.values<float>().begin(), values.values<float>().end()};
}

std::vector<double> recordedBackground(const ThorlabsMembers& members, const ThorlabsHeader& header,
                                       std::int64_t samples) try {
    for (const auto& [number, member] : header.spectra) {
        if (const std::vector<int> lines = member.linesOf("Apo");
            !lines.empty() && member.number("SizeZ") == samples)
            return meanOfLines(members.read(member.name, header.layoutOf(member)), lines);
    }
    // The stored spectrum is in electrons.
    std::vector<double> stored = floatsOf(members, R"(data\ApodizationSpectrum.data)", samples);
    const double electronsPerCount = header.fields.value("BinaryToElectronCountScaling").toDouble();
    for (double& value : stored)
        value /= electronsPerCount > 1e-6 ? electronsPerCount : 1;
    return stored;
} catch (const InputError&) {
    // A damaged background must not keep the scan from opening.
    return {};
}

} // namespace

QString unpackedThorlabsFolder(const InputFile& file) {
    const QFileInfo info(file.path);
    if (file.kind != FileKind::Folder)
        return file.head.contains("<Ocity") && info.fileName() == u"Header.xml" ? info.path() : QString();
    const QDir folder(file.path);
    if (folder.exists("Header.xml"))
        return file.path;
    return folder.exists("Spectral0.data") && folder.exists("../Header.xml") ? folder.filePath("..")
                                                                             : QString();
}

Spectra openThorlabsSpectra(const QString& path, const SpectraLayout& layout) {
    const ThorlabsMembers members(path);
    ThorlabsScan scan{path, ThorlabsHeader(members)};
    const ThorlabsHeader& header = scan.header;
    for (const auto& [number, member] : header.spectra) {
        if (!member.linesOf("Scan").empty())
            scan.frames.push_back(member);
    }
    if (scan.frames.empty())
        refuse(QObject::tr("this .oct holds no raw spectra; set ThorImage to save the raw spectra too"));
    const Layout stored = header.layoutOf(scan.frames.front());
    scan.lines = std::ssize(scan.frames.front().linesOf("Scan"));
    scan.samples = stored.shape[1];
    checkSamples(scan.samples, layout);
    scan.lineRepeats =
        repeatsOf(header, scan.lines, "SizePixel/SizeX",
                  {"IntensityAveraging/AScans", "IntensityAveraging/Spectra", "SpeckleAveraging/FastAxis"});
    scan.frameRepeats = repeatsOf(header, std::ssize(scan.frames), "SizePixel/SizeY",
                                  {"SpeckleAveraging/SlowAxis", "IntensityAveraging/BScans"});
    const bool hasRepeats = scan.lineRepeats > 1 || scan.frameRepeats > 1;
    const bool averages = hasRepeats && layout.repeats == Repeats::Average;

    ThorlabsScan used = scan;
    if (layout.repeats == Repeats::All)
        used.lineRepeats = used.frameRepeats = 1;
    const Shape shape{std::ssize(scan.frames) / used.frameRepeats, scan.lines / used.lineRepeats,
                      scan.samples};
    Spectra spectra = cutIntoFrames(Layout{.shape = shape}.count(),
                                    averages ? ElementType::Float32 : stored.type, scan.samples, shape[1]);
    spectra.volume.read = std::bind_front(&ThorlabsScan::read, std::make_shared<const ThorlabsScan>(used),
                                          averages ? scan.lineRepeats : 1, averages ? scan.frameRepeats : 1);
    spectra.hasRepeats = hasRepeats;
    if (hasRepeats)
        noteRepeats(scan, layout.repeats, spectra);
    spectra.positions = floatsOf(members, R"(data\Chirp.data)", scan.samples);
    spectra.reference = recordedBackground(members, header, scan.samples);
    spectra.pitchMicrons = {header.microns("SpacingX") * used.lineRepeats / scan.lineRepeats,
                            header.microns("SpacingY") * used.frameRepeats / scan.frameRepeats};
    spectra.micronsPerFringe = header.microns("SpacingZ");
    return spectra;
}

} // namespace warpscope
