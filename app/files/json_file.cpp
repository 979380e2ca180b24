#include "app/files/json_file.h"

#include "app/files/input_file.h"
#include "app/files/output_file.h"
#include "app/files/text_encoding.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

namespace warpscope {

QString configPath(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/warpscope/" + name;
}

QJsonObject readVersionedJson(const QString& path, int newest) {
    if (QFileInfo(path).size() == 0)
        return {};
    return naming(path, [&] {
        QJsonParseError error{};
        QJsonObject file = QJsonDocument::fromJson(toUtf8(readInputFile(path).readAll()), &error).object();
        if (error.error != QJsonParseError::NoError)
            refuse(
                QObject::tr("the file is damaged at byte %1: %2").arg(error.offset).arg(error.errorString()));
        const int version = file.value("format_version").toInt();
        if (version > newest)
            refuse(QObject::tr("a newer Warpscope wrote it, in format %1; this one reads up to %2")
                       .arg(version)
                       .arg(newest));
        if (version < 1)
            refuse(QObject::tr("expected a format_version"));
        return file;
    });
}

void writeVersionedJson(const QString& path, int version, QJsonObject content) {
    content.insert("format_version", version);
    makeFolder(QFileInfo(path).path());
    writeFiles({{path, [&](QIODevice& device) { device.write(QJsonDocument(content).toJson()); }}});
}

} // namespace warpscope
