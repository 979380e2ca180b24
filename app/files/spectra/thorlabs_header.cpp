#include "app/files/spectra/thorlabs_header.h"

#include "app/files/input_file.h"
#include "app/model/format.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace warpscope {

ThorlabsMembers::ThorlabsMembers(const QString& path) : m_path(path) {
    if (!QFileInfo(path).isDir())
        m_archive.emplace(path);
}

std::optional<qint64> ThorlabsMembers::sizeOfStored(const QString& name) const {
    if (m_archive)
        return m_archive->sizeOf(name);
    // The header must not lead to files outside the folder.
    const QFileInfo file(m_path + u'/' + name);
    return file.isFile() && !name.contains("..") ? std::optional(file.size()) : std::nullopt;
}

// Some programs turn the backslashes into slashes when they unpack or repack an archive.
QString ThorlabsMembers::storedName(const QString& name) const {
    return sizeOfStored(name) ? name : QString(name).replace(u'\\', u'/');
}

std::optional<qint64> ThorlabsMembers::sizeOf(const QString& name) const {
    return sizeOfStored(storedName(name));
}

Array ThorlabsMembers::read(const QString& name, const Layout& layout) const {
    const std::optional<qint64> size = sizeOf(name);
    if (!size)
        refuse(QObject::tr("the scan lacks %1").arg(quoted(name)));
    if (size != layout.byteCount())
        refuse(QObject::tr("%1 has %2 bytes, but the header declares %3")
                   .arg(quoted(name), countText(*size), countText(layout.byteCount())));
    Array values(layout);
    if (m_archive)
        m_archive->read(storedName(name), *size, values.bytes());
    else
        InputFile{m_path + u'/' + storedName(name)}.read(0, *size, values.bytes());
    return values;
}

std::vector<int> SpectralMember::linesOf(const QString& kind) const {
    std::vector<int> lines;
    for (int region = 0; attributes.hasAttribute(kind + "RegionStart" + QString::number(region)); ++region) {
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

ThorlabsHeader::ThorlabsHeader(const ThorlabsMembers& members) {
    const std::optional<qint64> size = members.sizeOf("Header.xml");
    if (!size || *size > 1 << 26)
        refuse(QObject::tr("expected a Thorlabs .oct or a NumPy .npz, but this ZIP archive has no usable "
                           "Header.xml; unpack it first"));
    const Array text = members.read("Header.xml", {ElementType::UInt8, {*size}});
    QXmlStreamReader xml(QByteArray(reinterpret_cast<const char*>(text.bytes()), text.count()));
    const QRegularExpression spectral(R"(Spectral(\d+)\.data$)");
    QStringList open(2);
    QXmlStreamAttributes attributes;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            open << xml.name().toString();
            attributes = xml.attributes();
        } else if (xml.isEndElement()) {
            open.removeLast();
        } else if (xml.isCharacters() && !xml.isWhitespace()) {
            const QString content = xml.text().trimmed().toString();
            fields[open.back()] = content;
            fields[open.last(2).join(u'/')] = content;
            if (const auto match = spectral.match(content); open.back() == u"DataFile" && match.hasMatch())
                spectra[match.captured(1).toInt()] = {content, attributes};
        }
    }
    if (xml.hasError())
        refuse(QObject::tr("Header.xml, line %1: %2").arg(xml.lineNumber()).arg(xml.errorString()));
}

Layout ThorlabsHeader::layoutOf(const SpectralMember& member) const {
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

double ThorlabsHeader::microns(const QString& field) const {
    const double value = 1000 * fields.value(field).toDouble();
    return value > 1e-3 && value < 1e6 ? value : 0;
}

} // namespace warpscope
