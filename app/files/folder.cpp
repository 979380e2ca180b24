#include "app/files/folder.h"

#include "app/files/input_file.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>
#include <map>

namespace warpscope {
namespace {

// Pads each run of digits with zeros.
QString naturalKey(const QString& name) {
    static const QRegularExpression run(R"(\d+|\D+)");
    QString key;
    for (const QRegularExpressionMatch& match : run.globalMatch(name))
        key += match.captured().front().isDigit() ? match.captured().rightJustified(24, u'0')
                                                  : match.captured().toLower();
    return key;
}

} // namespace

QStringList filesIn(const QString& folder) {
    std::multimap<std::pair<QString, QString>, QString> sorted;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(QDir(folder).filesystemPath(), error)) {
        const QString name = QFile::decodeName(entry.path().filename().string().c_str());
        if (std::error_code broken; !name.startsWith(u'.') && !entry.is_directory(broken))
            sorted.emplace(std::pair(naturalKey(name), name), QDir(folder).filePath(name));
    }
    if (error)
        refuse(QObject::tr("the folder cannot be read: %1").arg(error.message().c_str()));
    QStringList paths;
    for (const auto& [key, path] : sorted)
        paths << path;
    return paths;
}

QStringList filesInAndBelow(const QString& folder) {
    QStringList paths = filesIn(folder);
    for (const QFileInfo& inner :
         QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::Readable, QDir::Name))
        paths += filesIn(inner.filePath());
    return paths;
}

void checkFileName(const QString& path) {
    if (path.contains(QChar::ReplacementCharacter) && !QFileInfo::exists(path))
        refuse(QObject::tr("its name is not UTF-8, so it cannot be opened; rename it (the program convmv "
                           "converts names)"));
}

} // namespace warpscope
