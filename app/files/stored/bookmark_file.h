#pragma once

#include <QList>
#include <QMap>
#include <QString>

namespace warpscope {

struct Bookmark {
    QString name;
    /// The scene's name on the command line.
    QString scene;
    QMap<QString, QString> settings;

    bool operator==(const Bookmark&) const = default;
};

QString bookmarksPath();

/// A missing file gives an empty list. A damaged or too new file throws InputError, so it is not overwritten.
QList<Bookmark> readBookmarks(const QString& path);
void writeBookmarks(const QString& path, const QList<Bookmark>& bookmarks);

} // namespace warpscope
