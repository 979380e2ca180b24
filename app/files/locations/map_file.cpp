#include "app/files/locations/map_file.h"

#include "app/model/format.h"

#include <QRegularExpression>

namespace warpscope {
namespace {

constexpr std::size_t mostColours = 256;
constexpr qint64 mostBytesRead = 1 << 20;

std::optional<Rgba> colourOn(const QString& line) {
    static const QRegularExpression form(
        R"(^[\s,;"]*([0-9]{1,3})[\s,;"]+([0-9]{1,3})[\s,;"]+([0-9]{1,3})(?:$|[\s,;"#]))");
    const QRegularExpressionMatch match = form.match(line);
    const auto level = [&](int channel) { return match.captured(channel).toInt(); };
    if (!match.hasMatch() || std::max({level(1), level(2), level(3)}) > 255)
        return std::nullopt;
    return Rgba{static_cast<std::uint8_t>(level(1)), static_cast<std::uint8_t>(level(2)),
                static_cast<std::uint8_t>(level(3))};
}

} // namespace

bool isMap(const InputFile& file) {
    if (file.kind != FileKind::Text)
        return false;
    if (file.path.endsWith(".map", Qt::CaseInsensitive))
        return true;
    // A small spectrum file can also start with three numbers per line, but more numbers follow.
    static const QRegularExpression colour(R"(^\h*[0-9]{1,3}\h+[0-9]{1,3}\h+[0-9]{1,3}\h*(\h[^0-9\s].*)?$)",
                                           QRegularExpression::MultilineOption);
    const qsizetype count = file.firstLines().string().count(colour);
    return count >= 256 && count < 1024;
}

std::vector<Rgba> readMap(const InputFile& file) {
    if (file.kind != FileKind::Text)
        file.refuseKind(QObject::tr("a palette with red, green and blue on each line"));
    static const QRegularExpression blankOrRemark(R"(^[\s,;]*($|#|//|%)|^\s*;\s*[^0-9])");
    static const QRegularExpression twoNumbers(R"((^|[\s,;])[0-9]+[\s,;]+(\S+[\s,;]+)?[0-9]+($|[\s,;]))");
    const QStringList lines = file.firstLines(mostBytesRead).string().split(u'\n');
    std::vector<Rgba> colours;
    for (qsizetype number = 0; number < lines.size() && colours.size() < mostColours; ++number) {
        const QString& line = lines[number];
        if (const std::optional<Rgba> colour = colourOn(line))
            colours.push_back(*colour);
        else if (!line.contains(blankOrRemark) && (!colours.empty() || line.contains(twoNumbers)))
            refuse(QObject::tr("line %1: expected red, green and blue, each from 0 to 255, not %2")
                       .arg(QString::number(number + 1), quoted(line)));
    }
    if (colours.empty())
        refuse(QObject::tr("expected a palette with red, green and blue on each line, but no line has them"));
    return colours;
}

QByteArray mapText(const std::vector<Rgba>& colours) {
    QByteArray text;
    for (const Rgba colour : colours)
        text += QString("%1 %2 %3\n").arg(colour.red, 3).arg(colour.green, 3).arg(colour.blue, 3).toLatin1();
    return text;
}

} // namespace warpscope
