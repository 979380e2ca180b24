#include "app/files/locations/location_file.h"

#include "app/model/format.h"
#include "compute/mandelbrot/big_number.h"

#include <QRegularExpression>

#include <numbers>

namespace warpscope {
namespace {

using mandelbrot::BigNumber;

struct Entry {
    QString name;
    QMap<QString, QString> values;

    QStringList list(const QString& key, const QString& missing = {}) const {
        return values.value(key, missing).split(u'/');
    }
};

std::vector<Entry> entriesIn(QString text) {
    static const QRegularExpression comment(";.*");
    static const QRegularExpression continuation(R"(\\\h*\n\s*)");
    static const QRegularExpression block(R"((?<!\S)([^\s{}]++)\s*+\{([^{}]*+)\})");
    text.remove(comment).remove(continuation);
    if (text.lastIndexOf(u'{') > text.lastIndexOf(u'}'))
        refuse(QObject::tr("the last entry has no closing brace; the file is damaged or truncated"));
    std::vector<Entry> entries;
    for (const QRegularExpressionMatch& match : block.globalMatch(text.replace(u'}', "} "))) {
        Entry entry{match.captured(1)};
        for (const QString& word : match.captured(2).simplified().split(u' '))
            entry.values.insert(word.section(u'=', 0, 0).toLower(), word.section(u'=', 1));
        // Other blocks hold comments or the text of formulas.
        if (entry.values.contains("type") || entry.values.contains("corners") ||
            entry.values.contains("center-mag"))
            entries.push_back(entry);
    }
    return entries;
}

// Describes the entry's formula. Returns an empty string for the Mandelbrot set.
QString otherFormulaOf(const Entry& entry) {
    if (const QString type = entry.values.value("type", "mandel").toLower();
        type != u"mandel" && type != u"mandelfp")
        return "type=" + type.left(40);
    for (const char* key : {"params", "invert"}) {
        for (const QString& value : entry.list(key, "0").mid(0, 2)) {
            bool isNumber = false;
            if (value.toDouble(&isNumber) != 0 || !isNumber)
                return QObject::tr("one with %1=%2").arg(key, entry.values.value(key).left(60));
        }
    }
    return {};
}

void readCentre(const QStringList& values, Location& location) {
    if (values.size() < 3)
        refuse(QObject::tr("center-mag: expected x/y/magnification"));
    location.re = decimalIn("center-mag", values[0]);
    location.im = decimalIn("center-mag", values[1]);
    const BigNumber magnification(decimalIn("center-mag", values[2]).toStdString(), 96);
    location.zoom = QString::fromStdString((magnification * BigNumber(2)).shortText(20));
    const double widening = numberIn("center-mag", values.value(3, "1"));
    // A negative factor mirrors left and right, which equals a vertical flip and a rotation by 180°.
    location.flipped = widening < 0;
    location.degrees = (location.flipped ? 180 : 0) - numberIn("center-mag", values.value(4, "0"));
    if (std::abs(std::abs(widening) - 1) > 0.05 || std::abs(numberIn("center-mag", values.value(5, "0"))) > 2)
        location.notes << QObject::tr("The entry's stretch or skew is ignored.");
}

// The top left is (xmin, ymax), the bottom right (xmax, ymin), and the bottom left (x3, y3).
void readCorners(const QStringList& values, Location& location) {
    if (values.size() != 4 && values.size() != 6)
        refuse(QObject::tr("corners: expected 4 or 6 numbers, not %1").arg(values.size()));
    const auto at = [&](int index) {
        const QString& text = values[index < values.size() ? index : 2 * (index - 4)];
        return BigNumber(decimalIn("corners", text).toStdString(), 96 + 4 * text.size());
    };
    const auto up = mandelbrot::toWide({at(0) - at(4), at(3) - at(5)});
    const auto right = mandelbrot::toWide({at(1) - at(4), at(2) - at(5)});
    if (up.exponent == mandelbrot::zeroExponent)
        refuse(QObject::tr("corners: the view has no height"));
    const double log2Height = mandelbrot::log2Size(up);
    location.zoom = QString::fromStdString(BigNumber::powerOfTwo(2 - log2Height).shortText(12));
    const int decimals = 12 + static_cast<int>(std::clamp(-log2Height * std::log10(2.0), 0.0, 100'000.0));
    location.re = QString::fromStdString(((at(0) + at(1)) / BigNumber(2)).fixedText(decimals));
    location.im = QString::fromStdString(((at(2) + at(3)) / BigNumber(2)).fixedText(decimals));
    location.flipped = right.mantissa.re * up.mantissa.im < right.mantissa.im * up.mantissa.re;
    location.degrees =
        std::atan2(up.mantissa.im, up.mantissa.re) * 180 / std::numbers::pi + (location.flipped ? 90 : -90);
}

// Each colour is three characters of six bits each. <n> means n colours interpolated between its neighbours.
std::vector<Rgba> encodedColoursIn(const QString& text) {
    static const QString levels = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_`abcdefghijklmnopqrstuvwxyz";
    static const QRegularExpression item(R"(\G(?:<([0-9]{1,3})>)?([0-9A-Za-z_`]{3}))");
    std::vector<Rgba> colours;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : item.globalMatch(text)) {
        const Rgba before = colours.empty() ? Rgba() : colours.back();
        const int steps = match.captured(1).toInt() + 1;
        for (int step = 1; step <= steps && colours.size() < 256; ++step) {
            const auto level = [&](int channel, int from) {
                const qsizetype to = levels.indexOf(match.captured(2)[channel]) * 255 / 63;
                return static_cast<std::uint8_t>(from + (to - from) * step / steps);
            };
            colours.push_back({level(0, before.red), level(1, before.green), level(2, before.blue)});
        }
        end = match.capturedEnd();
    }
    if (end < text.size())
        refuse(QObject::tr("colors: %1 is not a colour").arg(quoted(text.mid(end, 3))));
    return colours;
}

Location locationOf(const Entry& entry) {
    if (const QString formula = otherFormulaOf(entry); !formula.isEmpty())
        refuseFormula(formula);
    Location location{.iterations = limitIn("maxiter", entry.values.value("maxiter", "150")),
                      .entry = entry.name};
    if (!entry.values.value("center-mag").isEmpty())
        readCentre(entry.list("center-mag"), location);
    else
        readCorners(entry.list("corners", "-2.5/1.5/-1.5/1.5"), location);
    if (const QString colours = entry.values.value("colors");
        !colours.isEmpty() && !colours.startsWith(u'@')) {
        location.colours = encodedColoursIn(colours);
        location.density = 1024.0 / static_cast<double>(location.colours.size());
    }
    return location;
}

} // namespace

bool isPar(const QString& text) {
    static const QRegularExpression start(R"((?<![\w-])(type|center-mag|corners)=\S)",
                                          QRegularExpression::CaseInsensitiveOption);
    return text.contains(u'{') && text.contains(start);
}

Location readPar(const QString& text, const QString& entry) {
    const std::vector<Entry> entries = entriesIn(text);
    if (entries.empty())
        refuse(QObject::tr("expected an entry such as Name { type=mandel center-mag=… }"));
    QStringList usable;
    for (const Entry& each : entries) {
        if (otherFormulaOf(each).isEmpty())
            usable << each.name;
    }
    const QString wanted = entry.isEmpty() ? usable.value(0, entries.front().name) : entry;
    const auto found = std::ranges::find_if(
        entries, [&](const Entry& each) { return each.name.compare(wanted, Qt::CaseInsensitive) == 0; });
    if (found == entries.end())
        refuse(QObject::tr("there is no entry %1; the entries that show the Mandelbrot set are: %2")
                   .arg(quoted(entry), usable.mid(0, 50).join(", ")));
    try {
        Location location = locationOf(*found);
        location.entries = usable;
        if (entry.isEmpty() && entries.size() > 1)
            location.notes << QObject::tr("This is the entry %1. The file has %2 entries, of which %3 show "
                                          "the Mandelbrot set. Choose one with --entry.")
                                  .arg(quoted(found->name), countText(std::ssize(entries)),
                                       countText(usable.size()));
        return location;
    } catch (const InputError& error) {
        refuse(QObject::tr("entry %1: %2").arg(quoted(found->name), error.what()));
    }
}

} // namespace warpscope
