#include "app/files/bookmark_file.h"

#include "app/files/input_file.h"
#include "app/files/output_file.h"
#include "app/files/text_encoding.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace warpscope {
namespace {

constexpr int formatVersion = 1;

QList<Bookmark> bookmarksIn(const QByteArray& bytes) {
    QJsonParseError error{};
    const QJsonObject file = QJsonDocument::fromJson(toUtf8(bytes), &error).object();
    if (error.error != QJsonParseError::NoError)
        refuse(QObject::tr("the file is damaged at byte %1: %2").arg(error.offset).arg(error.errorString()));
    const int version = file["format_version"].toInt();
    if (version > formatVersion)
        refuse(QObject::tr("a newer Warpscope wrote it, in format %1; this one reads up to %2")
                   .arg(version)
                   .arg(formatVersion));
    if (version < 1 || !file["bookmarks"].isArray())
        refuse(QObject::tr("expected a format_version and a list of bookmarks"));
    QList<Bookmark> bookmarks;
    for (const auto& value : file["bookmarks"].toArray()) {
        const QJsonObject entry = value.toObject();
        Bookmark bookmark{entry["name"].toString(), entry["scene"].toString()};
        const QJsonObject settings = entry["settings"].toObject();
        for (const QString& key : settings.keys())
            bookmark.settings.insert(key, settings[key].toVariant().toString());
        if (bookmark.scene.isEmpty() || settings.isEmpty())
            refuse(QObject::tr("bookmark %1 has no scene or no settings").arg(bookmarks.size() + 1));
        bookmarks << bookmark;
    }
    return bookmarks;
}

} // namespace

QString bookmarksPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           "/warpscope/bookmarks.json";
}

QList<Bookmark> readBookmarks(const QString& path) {
    if (QFileInfo(path).size() == 0)
        return {};
    return naming(path, [&] { return bookmarksIn(readInputFile(path).readAll()); });
}

void writeBookmarks(const QString& path, const QList<Bookmark>& bookmarks) {
    QJsonArray entries;
    for (const Bookmark& bookmark : bookmarks) {
        QJsonObject settings;
        for (const auto& [key, value] : bookmark.settings.asKeyValueRange())
            settings.insert(key, value);
        entries.append(
            QJsonObject{{"name", bookmark.name}, {"scene", bookmark.scene}, {"settings", settings}});
    }
    const QJsonDocument file(QJsonObject{{"format_version", formatVersion}, {"bookmarks", entries}});
    QDir().mkpath(QFileInfo(path).path());
    writeFiles({{path, [&](QIODevice& device) { device.write(file.toJson()); }}});
}

} // namespace warpscope
