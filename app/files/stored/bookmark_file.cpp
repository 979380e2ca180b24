#include "app/files/stored/bookmark_file.h"

#include "app/files/input_file.h"
#include "app/files/stored/json_file.h"

#include <QJsonArray>

namespace warpscope {
namespace {

constexpr int formatVersion = 1;

QList<Bookmark> bookmarksIn(const QJsonObject& file) {
    if (!file.isEmpty() && !file["bookmarks"].isArray())
        refuse(QObject::tr("expected a list of bookmarks"));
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
    return configPath("bookmarks.json");
}

QList<Bookmark> readBookmarks(const QString& path) {
    return naming(path, [&] { return bookmarksIn(readVersionedJson(path, formatVersion)); });
}

void writeBookmarks(const QString& path, const QList<Bookmark>& bookmarks) {
    QJsonArray entries;
    for (const Bookmark& bookmark : bookmarks) {
        const QJsonObject settings = jsonObjectOf(bookmark.settings);
        entries.append(
            QJsonObject{{"name", bookmark.name}, {"scene", bookmark.scene}, {"settings", settings}});
    }
    writeVersionedJson(path, formatVersion, {{"bookmarks", entries}});
}

} // namespace warpscope
