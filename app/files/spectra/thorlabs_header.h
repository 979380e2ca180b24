#pragma once

#include "app/files/zip_archive.h"
#include "compute/core/array.h"

#include <QMap>
#include <QXmlStreamAttributes>

#include <map>

// The parts of a Thorlabs .oct: its members, and what Header.xml says about them.
namespace warpscope {

/// The members of an .oct, or of the folder that it was unpacked into. It is not thread-safe.
class ThorlabsMembers {
public:
    explicit ThorlabsMembers(const QString& path);

    /// `name` has backslashes, as in the header. Empty if there is no such member.
    std::optional<qint64> sizeOf(const QString& name) const;
    /// Throws InputError unless the member has exactly that size.
    Array read(const QString& name, const Layout& layout) const;

private:
    QString storedName(const QString& name) const;
    std::optional<qint64> sizeOfStored(const QString& name) const;

    QString m_path;
    std::optional<ZipArchive> m_archive;
};

struct SpectralMember {
    QString name;
    QXmlStreamAttributes attributes;

    int number(const QString& key) const { return attributes.value(key).toInt(); }
    /// `kind` is "Scan" or "Apo".
    std::vector<int> linesOf(const QString& kind) const;
};

struct ThorlabsHeader {
    std::map<int, SpectralMember> spectra;
    /// The text of the other elements, under "Name" and under "Parent/Name".
    QMap<QString, QString> fields;

    explicit ThorlabsHeader(const ThorlabsMembers& members);

    Layout layoutOf(const SpectralMember& member) const;
    /// 0 if it is unknown.
    double microns(const QString& field) const;
};

} // namespace warpscope
