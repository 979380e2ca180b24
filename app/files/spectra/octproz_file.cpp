#include "app/files/spectra/octproz_file.h"

#include "app/model/format.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>

namespace warpscope {
namespace {

// Keys are "section/key" in lower case. QSettings is not used: it needs UTF-8, and splits at decimal commas.
QMap<QString, QString> iniEntriesOf(const QString& text) {
    QMap<QString, QString> entries;
    QString section;
    for (const QString& whole : text.split(u'\n')) {
        const QString line = whole.section(QRegularExpression(R"((^|\s)[#;])"), 0, 0).trimmed();
        if (line.startsWith(u'[') && line.endsWith(u']'))
            section = line.mid(1).chopped(1).replace("%20", " ").trimmed().toLower();
        else if (line.contains(u'='))
            entries.insert(section + u'/' + line.section(u'=', 0, 0).trimmed().toLower(),
                           line.section(u'=', 1).trimmed().remove(u'"'));
    }
    return entries;
}

void readSwitches(const QMap<QString, QString>& entries, OctprozSettings& settings) {
    const auto isOn = [&](const QString& name, bool byDefault = false) {
        const QString value = entries.value("processing/" + name, byDefault ? "true" : "false").toLower();
        if (!QStringList{"true", "false", "1", "0"}.contains(value))
            refuse(
                QObject::tr("processing/%1: expected true or false, but found %2").arg(name, quoted(value)));
        return value == u"true" || value == u"1";
    };
    settings.resamples = isOn("resampling", true);
    settings.compensatesDispersion = isOn("dispersion_compensation", true);
    settings.shiftsBits = isOn("bitshift");
    if (settings.resamples && isOn("custom_resampling"))
        settings.customCurve = entries.value("processing/custom_resampling_filepath");
    const std::pair<QString, QString> others[] = {
        {"flip_bscans", QObject::tr("--flip does that")},
        {"background_removal", QObject::tr("--background rolling does that")},
        {"sinusoidal_scan_correction", QObject::tr("Warpscope has no such step")}};
    for (const auto& [name, advice] : others) {
        if (isOn(name))
            settings.notes << QObject::tr("The OCTproZ settings turn on %1, which is not applied; %2.")
                                  .arg(name, advice);
    }
}

} // namespace

QString findCustomCurve(const OctprozSettings& settings, const QString& settingsPath) {
    const QDir folder = QFileInfo(settingsPath).dir();
    const QString named = settings.customCurve.value_or(QString()).replace(u'\\', u'/');
    for (const QString& path : {folder.filePath(named), folder.filePath(named.section(u'/', -1))}) {
        if (QFileInfo(path).isFile())
            return path;
    }
    return {};
}

std::optional<OctprozSettings> readOctprozSettings(const InputFile& file) {
    if (file.kind != FileKind::Text || file.size > 1 << 22 || !file.head.contains('='))
        return std::nullopt;
    const QMap<QString, QString> entries = iniEntriesOf(file.text().string());
    const auto number = [&](const QString& key, double lowest, double highest) {
        bool parsed = false;
        const double value = entries.value(key).replace(u',', u'.').toDouble(&parsed);
        if (!parsed || !std::isfinite(value) || value < lowest || value > highest)
            refuse(QObject::tr("%1: expected a number from %2 to %3, but found %4")
                       .arg(key, exactText(lowest), exactText(highest), quoted(entries.value(key))));
        return value;
    };
    const auto polynomial = [&](const QString& stem) {
        std::vector<double> coefficients;
        for (int power = 0; power < 4; ++power) {
            if (const QString key = stem + QString::number(power); entries.contains(key)) {
                coefficients.resize(power);
                coefficients.push_back(number(key, -1e9, 1e9));
            }
        }
        return coefficients;
    };
    OctprozSettings settings{polynomial("processing/resampling_c"),
                             polynomial("processing/dispersion_compensation_d")};
    readSwitches(entries, settings);
    if (const QString system = "virtual oct system/"; entries.contains(system + "width")) {
        const double bits = number(system + "bit_depth", 1, 32);
        settings.layout = {.samples = static_cast<int>(number(system + "width", 2, 1 << 20)),
                           .lines = static_cast<int>(number(system + "height", 1, 1 << 24)),
                           .type = bits <= 8    ? ElementType::UInt8
                                   : bits <= 16 ? ElementType::UInt16
                                                : ElementType::UInt32};
    }
    return settings.resampling.empty() && settings.dispersion.empty() && !settings.layout &&
                   !settings.customCurve && settings.resamples
               ? std::nullopt
               : std::optional(settings);
}

void writeOctprozCurve(const std::vector<double>& curve, QIODevice& device) {
    QString text = "Sample Number;Sample Value\n";
    for (std::size_t j = 0; j < curve.size(); ++j)
        text += QString::number(j) + u';' + exactText(curve[j]) + u'\n';
    device.write(text.toLatin1());
}

} // namespace warpscope
