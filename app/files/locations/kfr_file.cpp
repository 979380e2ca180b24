#include "app/files/locations/location_file.h"

#include "app/files/stored/json_file.h"
#include "app/model/format.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace warpscope {
namespace {

constexpr int ownFormatVersion = 1;
constexpr int paletteEntries = 1024;

class Fields {
public:
    explicit Fields(const QString& text) {
        static const QRegularExpression field(R"(^\s*(\w+)\s*:(.*)$)");
        static const QRegularExpression moreDigits(R"(^\s*[0-9]+\s*$)");
        QString last;
        for (const QString& line : text.split(u'\n')) {
            if (const QRegularExpressionMatch match = field.match(line); match.hasMatch()) {
                last = match.captured(1).toLower();
                m_values.insert(last, match.captured(2).trimmed());
            } else if ((last == u"re" || last == u"im") && moreDigits.match(line).hasMatch()) {
                // Email and forums wrap long lines, so a coordinate may continue on the next line.
                m_values[last] += line.trimmed();
            } else if (!line.trimmed().isEmpty()) {
                last.clear();
            }
        }
    }

    bool has(const QString& key) const { return m_values.contains(key.toLower()); }
    QString text(const QString& key) const { return m_values.value(key.toLower()); }
    double number(const QString& key, double missing = 0) const {
        return has(key) ? numberIn(key, text(key)) : missing;
    }

private:
    QMap<QString, QString> m_values;
};

void requireMandelbrot(const Fields& fields) {
    const QStringList names{"Mandelbrot", "Burning Ship", "Buffalo", "Celtic", "Mandelbar"};
    if (const double type = fields.number("FractalType"); type != 0) {
        const QString name =
            type > 0 && type < static_cast<double>(names.size()) ? names[static_cast<int>(type)] : QString();
        refuseFormula(name.isEmpty() ? "FractalType " + exactText(type)
                                     : QString("%1 (FractalType %2)").arg(name, exactText(type)));
    }
    if (fields.number("UseHybridFormula") != 0)
        refuseFormula(QObject::tr("a hybrid (UseHybridFormula)"));
    if (const double power = fields.number("Power", 2); power != 2)
        refuseFormula("Power " + exactText(power));
    if (fields.number("SeedR") != 0 || fields.number("SeedI") != 0)
        refuseFormula(QObject::tr("one that starts from a seed (SeedR, SeedI)"));
    if (fields.number("FactorAR", 1) != 1 || fields.number("FactorAI") != 0)
        refuseFormula(QObject::tr("one with a factor (FactorAR, FactorAI)"));
}

std::vector<Rgba> coloursIn(const QString& text) {
    static const QRegularExpression separator(R"([,;\s]+)");
    const QStringList parts = text.split(separator, Qt::SkipEmptyParts);
    if (parts.size() % 3 != 0 || parts.size() > 3L * paletteEntries)
        refuse(
            QObject::tr("Colors: expected up to %1 triples of blue, green and red, but there are %2 numbers")
                .arg(paletteEntries)
                .arg(parts.size()));
    const auto level = [&](qsizetype index) {
        bool isNumber = false;
        const uint value = parts[index].toUInt(&isNumber);
        if (!isNumber || value > 255)
            refuse(QObject::tr("Colors: expected a whole number from 0 to 255, not %1")
                       .arg(quoted(parts[index])));
        return static_cast<std::uint8_t>(value);
    };
    std::vector<Rgba> colours;
    for (qsizetype i = 0; i < parts.size(); i += 3)
        colours.push_back({level(i + 2), level(i + 1), level(i)});
    return colours;
}

QMap<QString, QString> ownSettingsIn(const QString& text) {
    const QJsonObject own = QJsonDocument::fromJson(text.toUtf8()).object();
    const int version = own["format_version"].toInt();
    if (version < 1)
        refuse(QObject::tr(
            "Warpscope: expected a JSON object with a format_version; the line is damaged or truncated"));
    requireKnownVersion(version, ownFormatVersion);
    QMap<QString, QString> settings;
    const QJsonObject stored = own["settings"].toObject();
    for (const QString& key : stored.keys())
        settings.insert(key, stored[key].toString());
    return settings;
}

} // namespace

bool isKfr(const QString& text) {
    static const QRegularExpression key(
        R"(^\h*(Re|Im|Zoom|Iterations|FractalType|UseHybridFormula|IterDiv)\h*:)",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return text.contains(key);
}

Location readKfr(const QString& text) {
    const Fields fields(text);
    requireMandelbrot(fields);
    Location location;
    for (const auto& [key, value] :
         {std::pair("Re", &location.re), {"Im", &location.im}, {"Zoom", &location.zoom}}) {
        if (fields.has(key))
            *value = decimalIn(key, fields.text(key));
        else
            location.notes << QObject::tr("The file has no %1, so %2 is assumed.").arg(key, *value);
    }
    if (fields.has("Iterations"))
        location.iterations = limitIn("Iterations", fields.text("Iterations"));
    location.flipped = fields.number("ImagPointsUp") == 0;
    // Kalles Fraktaler rotates the view before mirroring it.
    location.degrees = location.flipped ? fields.number("RotateAngle") : -fields.number("RotateAngle");
    if (fields.number("StretchAmount") != 0 || fields.number("ExponentialMap") != 0)
        location.notes << QObject::tr("The file's stretch or exponential map is ignored.");

    location.colours = coloursIn(fields.text("Colors"));
    const double divisor = fields.number("IterDiv", 1);
    location.density = divisor > 0 ? 1 / divisor : 1;
    location.phase = fields.number("ColorOffset") / paletteEntries;
    location.slopes = fields.number("Slopes") != 0;
    if (fields.has("Warpscope"))
        location.settings = ownSettingsIn(fields.text("Warpscope"));
    else if (fields.number("ColorMethod") != 0)
        location.notes << QObject::tr(
                              "The file's ColorMethod %1 is ignored: the colours follow the iteration count.")
                              .arg(exactText(fields.number("ColorMethod")));
    return location;
}

QByteArray kfrText(const Location& location) {
    QString colours;
    for (const Rgba colour : location.colours)
        colours += QString("%1,%2,%3,").arg(colour.blue).arg(colour.green).arg(colour.red);
    const QJsonObject own{{"format_version", ownFormatVersion},
                          {"settings", jsonObjectOf(location.settings)}};
    const QStringList lines{
        "Re: " + location.re,
        "Im: " + location.im,
        "Zoom: " + location.zoom.toUpper(),
        "Iterations: " + QString::number(location.iterations.value()),
        "FractalType: 0",
        "Power: 2",
        "ImagPointsUp: " + QString::number(!location.flipped),
        "RotateAngle: " + exactText(location.flipped ? location.degrees : 0 - location.degrees),
        "IterDiv: " + exactText(1 / location.density),
        "ColorOffset: " + QString::number(std::lround(location.phase * paletteEntries) % paletteEntries),
        "Colors: " + colours,
        "Smooth: 1",
        "Slopes: " + QString::number(location.slopes),
        "Warpscope: " + QJsonDocument(own).toJson(QJsonDocument::Compact)};
    return (lines.join("\r\n") + "\r\n").toUtf8();
}

} // namespace warpscope
