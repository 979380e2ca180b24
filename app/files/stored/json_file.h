#pragma once

#include <QJsonObject>
#include <QMap>

// The files that Warpscope saves for the user. This header handles JSON with a format_version, on which
// bookmark_file.h and preferences.h are built. tour_kind.h recognises tours and saved views.
namespace warpscope {

/// The path of `name` in the user's configuration folder.
QString configPath(const QString& name);

/// Throws InputError if `version` is above `newest`. All of Warpscope's own formats use this check.
void requireKnownVersion(std::int64_t version, int newest);
/// Throws InputError if the text is damaged, or its format_version is missing or above `newest`.
QJsonObject parseVersionedJson(const QByteArray& bytes, int newest);

/// Like parseVersionedJson(), but errors name the file. A missing file gives an empty object.
QJsonObject readVersionedJson(const QString& path, int newest);

/// Creates the file's folder if needed.
void writeVersionedJson(const QString& path, int version, QJsonObject content);

QJsonObject jsonObjectOf(const QMap<QString, QString>& texts);

} // namespace warpscope
