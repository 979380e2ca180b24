#pragma once

#include <QJsonObject>

// The JSON files that Warpscope keeps for the user.

namespace warpscope {

/// Under the user's configuration folder.
QString configPath(const QString& name);

/// For any of Warpscope's own formats. Throws InputError if `version` is beyond `newest`.
void requireKnownVersion(std::int64_t version, int newest);
/// Also if the text is damaged or has no format_version.
QJsonObject parseVersionedJson(const QByteArray& bytes, int newest);

/// An empty object if there is no such file. Throws InputError, naming the file, if it is damaged or has a
/// format_version beyond `newest`.
QJsonObject readVersionedJson(const QString& path, int newest);

/// Makes its folder too.
void writeVersionedJson(const QString& path, int version, QJsonObject content);

} // namespace warpscope
