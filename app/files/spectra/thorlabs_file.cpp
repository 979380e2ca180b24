#include "app/files/spectra/spectra_file.h"

#include "app/model/format.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <zip.h>

#include <cmath>
#include <map>
#include <utility>

namespace warpscope {
namespace {

/// An open ZIP archive. It is not thread-safe.
class Archive {
public:
    explicit Archive(const QString& path)
        : m_zip(zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr), zip_discard) {
        if (!m_zip)
            refuse(QObject::tr("the ZIP archive is damaged or truncated"));
    }

    /// Member names contain backslashes, or slashes if another program has repacked the archive.
    std::optional<zip_stat_t> find(QString name) const {
        zip_stat_t member;
        if (zip_stat(m_zip.get(), name.toUtf8(), ZIP_FL_NOCASE, &member) == 0 ||
            zip_stat(m_zip.get(), name.replace(u'\\', u'/').toUtf8(), ZIP_FL_NOCASE, &member) == 0)
            return member;
        return std::nullopt;
    }

    Array read(const QString& name, const Layout& layout) const {
        const std::optional<zip_stat_t> member = find(name);
        if (!member)
            refuse(QObject::tr("the archive lacks %1").arg(quoted(name)));
        if (std::cmp_not_equal(member->size, layout.byteCount()))
            refuse(QObject::tr("%1 has %2 bytes, but the header declares %3")
                       .arg(quoted(name), countText(static_cast<qint64>(member->size)),
                            countText(layout.byteCount())));
        Array values(layout);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> stream(
            zip_fopen_index(m_zip.get(), member->index, 0), zip_fclose);
        // libzip verifies the checksum only when a read goes past the end.
        char beyond = 0;
        if (!stream || zip_fread(stream.get(), values.bytes(), member->size) != values.byteCount() ||
            zip_fread(stream.get(), &beyond, 1) != 0)
            refuse(QObject::tr("%1 is damaged in the archive").arg(quoted(name)));
        return values;
    }

private:
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip;
};

struct SpectralMember {
    QString name;
    QXmlStreamAttributes attributes;

    int number(const QString& key) const { return attributes.value(key).toInt(); }

    /// `kind` is "Scan" or "Apo".
    std::vector<int> linesOf(const QString& kind) const {
        std::vector<int> lines;
        for (int region = 0; attributes.hasAttribute(kind + "RegionStart" + QString::number(region));
             ++region) {
            const int first = number(kind + "RegionStart" + QString::number(region));
            const int end = number(kind + "RegionEnd" + QString::number(region));
            if (first < 0 || end > number("SizeX") || end - first + std::ssize(lines) > 1 << 24)
                refuse(QObject::tr("the header puts lines %1 to %2 in %3, which has %4 lines")
                           .arg(first)
                           .arg(end)
                           .arg(quoted(name))
                           .arg(number("SizeX")));
            for (int line = first; line < end; ++line)
                lines.push_back(line);
        }
        return lines;
    }
};

struct ThorlabsHeader {
    std::map<int, SpectralMember> members;
    /// The text of the other elements.
    QMap<QString, QString> fields;

    explicit ThorlabsHeader(const Archive& archive) {
        const std::optional<zip_stat_t> entry = archive.find("Header.xml");
        if (!entry || entry->size > 1 << 26)
            refuse(QObject::tr("expected a Thorlabs .oct, but this ZIP archive has no usable Header.xml"));
        const Array text =
            archive.read("Header.xml", {ElementType::UInt8, {static_cast<std::int64_t>(entry->size)}});
        QXmlStreamReader xml(QByteArray(reinterpret_cast<const char*>(text.bytes()), text.count()));
        const QRegularExpression spectral(R"(Spectral(\d+)\.data$)");
        QString element;
        QXmlStreamAttributes attributes;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                element = xml.name().toString();
                attributes = xml.attributes();
            } else if (xml.isCharacters() && !xml.isWhitespace()) {
                const QString content = fields[element] = xml.text().trimmed().toString();
                if (const auto match = spectral.match(content); element == u"DataFile" && match.hasMatch())
                    members[match.captured(1).toInt()] = {content, attributes};
            }
        }
        if (xml.hasError())
            refuse(QObject::tr("Header.xml, line %1: %2").arg(xml.lineNumber()).arg(xml.errorString()));
    }

    Layout layoutOf(const SpectralMember& member) const {
        using enum ElementType;
        const bool isSigned = fields.value("RawDataIsSigned").toLower() == u"true";
        const int bytes = member.number("BytesPerPixel");
        if (bytes != 1 && bytes != 2 && bytes != 4)
            refuse(QObject::tr("the header gives %1 bytes per sample; expected 1, 2 or 4").arg(bytes));
        return {bytes == 1   ? (isSigned ? Int8 : UInt8)
                : bytes == 2 ? (isSigned ? Int16 : UInt16)
                : isSigned   ? Int32
                             : UInt32,
                {member.number("SizeX"), member.number("SizeZ")}};
    }

    double microns(const QString& field) const {
        const double value = 1000 * fields.value(field).toDouble();
        return value > 1e-3 && value < 1e6 ? value : 0;
    }
};

std::vector<double> meanOfLines(const Array& stored, const std::vector<int>& lines) {
    std::vector<double> mean(stored.extent(1));
    for (const int line : lines) {
        for (std::int64_t x = 0; x < stored.extent(1); ++x)
            mean[x] += stored.at(line * stored.extent(1) + x) / static_cast<double>(lines.size());
    }
    return mean;
}

} // namespace

Spectra openThorlabsSpectra(const InputFile& file, const SpectraLayout& layout) {
    const Archive archive(file.path);
    const ThorlabsHeader header(archive);
    std::vector<SpectralMember> frames;
    std::vector<double> reference;
    for (const auto& [number, member] : header.members) {
        if (!member.linesOf("Scan").empty())
            frames.push_back(member);
        if (const std::vector<int> lines = member.linesOf("Apo"); reference.empty() && !lines.empty()) {
            try {
                reference = meanOfLines(archive.read(member.name, header.layoutOf(member)), lines);
            } catch (const InputError&) { // NOLINT(bugprone-empty-catch): reported when the frame is read
            }
        }
    }
    if (frames.empty())
        refuse(QObject::tr("this .oct holds no raw spectra; set ThorImage to save the raw spectra too"));

    const Layout stored = header.layoutOf(frames.front());
    const std::int64_t lines = std::ssize(frames.front().linesOf("Scan"));
    const std::int64_t samples = stored.shape[1];
    checkSamples(samples, layout);
    Spectra spectra = cutIntoFrames(Layout{.shape = {std::ssize(frames), lines, samples}}.count(),
                                    stored.type, samples, lines);
    spectra.volume.read = [=, path = file.path](int frame, const Array& into) {
        const SpectralMember& member = frames.at(frame);
        const std::vector<int> scanLines = member.linesOf("Scan");
        if (std::ssize(scanLines) != lines || member.number("SizeZ") != samples)
            refuse(QObject::tr("%1 is not the size of the first frame").arg(quoted(member.name)));
        const Array values = Archive(path).read(member.name, header.layoutOf(member));
        for (std::int64_t line = 0; line < lines; ++line)
            convertSamples(values.slice(scanLines[line], 1), into.slice(line, 1));
    };
    if (const QString chirp = R"(data\Chirp.data)"; archive.find(chirp)) {
        const Array positions = archive.read(chirp, {ElementType::Float32, {samples}});
        spectra.positions.assign(positions.values<float>().begin(), positions.values<float>().end());
        if (!std::ranges::all_of(spectra.positions, [](double position) { return std::isfinite(position); }))
            refuse(QObject::tr("its chirp has entries that are not finite"));
    }
    if (std::ssize(reference) == samples)
        spectra.reference = reference;
    spectra.pitchMicrons = {header.microns("SpacingX"), header.microns("SpacingY")};
    spectra.micronsPerFringe = header.microns("SpacingZ");
    return spectra;
}

} // namespace warpscope
