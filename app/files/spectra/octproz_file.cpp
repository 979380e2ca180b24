#include "app/files/spectra/octproz_file.h"

#include "app/files/text_encoding.h"
#include "app/model/format.h"

#include <QIODevice>
#include <QRegularExpression>

#include <cmath>

namespace warpscope {
namespace {

// Keys are "section/key" in lower case. QSettings is not used: it needs UTF-8, and splits at decimal commas.
QMap<QString, QString> iniEntriesOf(const QString& text) {
    QMap<QString, QString> entries;
    QString section;
    for (const QString& whole : text.toLower().split(QRegularExpression("[\r\n]+"))) {
        const QString line = whole.section(QRegularExpression(R"((^|\s)[#;])"), 0, 0).trimmed();
        if (line.startsWith(u'[') && line.endsWith(u']'))
            section = line.mid(1).chopped(1).replace("%20", " ").trimmed();
        else if (line.contains(u'='))
            entries.insert(section + u'/' + line.section(u'=', 0, 0).trimmed(),
                           line.section(u'=', 1).trimmed().remove(u'"'));
    }
    return entries;
}

} // namespace

std::optional<OctprozSettings> readOctprozSettings(const InputFile& file) {
    if (file.kind != FileKind::Text || file.size > 1 << 22 || !toUtf8(file.head).contains('='))
        return std::nullopt;
    const QMap<QString, QString> entries = iniEntriesOf(QString::fromUtf8(toUtf8(file.readAll())));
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
    if (const QString system = "virtual oct system/"; entries.contains(system + "width")) {
        const double bits = number(system + "bit_depth", 1, 32);
        settings.layout = {.samples = static_cast<int>(number(system + "width", 2, 1 << 20)),
                           .lines = static_cast<int>(number(system + "height", 1, 1 << 24)),
                           .type = bits <= 8    ? ElementType::UInt8
                                   : bits <= 16 ? ElementType::UInt16
                                                : ElementType::UInt32};
    }
    return settings.resampling.empty() && settings.dispersion.empty() && !settings.layout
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
