#include "app/files/stored/json_file.h"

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

void requireKnownVersion(std::int64_t version, int newest) {
    if (version > newest)
        refuse(QObject::tr("a newer Warpscope wrote it, in format %1; this version reads formats up to %2")
                   .arg(version)
                   .arg(newest));
}

QJsonObject parseVersionedJson(const QByteArray& bytes, int newest) {
    QJsonParseError error{};
    QJsonObject content = QJsonDocument::fromJson(decodeText(bytes).utf8, &error).object();
    if (error.error != QJsonParseError::NoError)
        refuse(QObject::tr("the file is damaged at byte %1 of its JSON: %2")
                   .arg(error.offset)
                   .arg(error.errorString()));
    const int version = content.value("format_version").toInt();
    requireKnownVersion(version, newest);
    if (version < 1)
        refuse(QObject::tr("expected a format_version"));
    return content;
}

QJsonObject readVersionedJson(const QString& path, int newest) {
    if (QFileInfo(path).size() == 0)
        return {};
    return naming(path, [&] { return parseVersionedJson(readInputFile(path).readAll(), newest); });
}

void writeVersionedJson(const QString& path, int version, QJsonObject content) {
    content.insert("format_version", version);
    makeFolder(QFileInfo(path).path());
    writeFiles({{path, [&](QIODevice& device) { device.write(QJsonDocument(content).toJson()); }}}, {});
}

QJsonObject jsonObjectOf(const QMap<QString, QString>& texts) {
    QJsonObject object;
    for (const auto& [key, text] : texts.asKeyValueRange())
        object.insert(key, text);
    return object;
}

} // namespace warpscope
