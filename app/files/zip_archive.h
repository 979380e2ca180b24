#pragma once

#include <QStringList>

#include <memory>
#include <optional>

struct zip;

namespace warpscope {

/// An open ZIP archive. It is not thread-safe. A name in another letter case is found too.
class ZipArchive {
public:
    explicit ZipArchive(const QString& path);

    QStringList names() const;
    /// Empty if there is no such member.
    std::optional<qint64> sizeOf(const QString& name) const;
    /// Reads a member's first `count` bytes, and verifies its checksum if that is all of it.
    void read(const QString& name, qint64 count, void* into) const;
    QByteArray read(const QString& name, qint64 count) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
};

} // namespace warpscope
