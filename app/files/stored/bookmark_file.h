#pragma once

#include <QList>
#include <QMap>
#include <QString>

namespace warpscope {

struct Bookmark {
    QString name;
    /// As the command line names it.
    QString scene;
    QMap<QString, QString> settings;

    bool operator==(const Bookmark&) const = default;
};

/// In the user's configuration folder.
QString bookmarksPath();

/// None if there is no such file. Throws InputError for one that is damaged or too new, so that it is never
/// written over.
QList<Bookmark> readBookmarks(const QString& path);
void writeBookmarks(const QString& path, const QList<Bookmark>& bookmarks);

} // namespace warpscope
