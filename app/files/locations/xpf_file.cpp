#include "app/files/locations/location_file.h"

#include "app/model/format.h"

#include <QRegularExpression>

namespace warpscope {
namespace {

// Maps each command to its arguments. If a command is repeated, the last one is used.
QMap<QString, QStringList> commandsIn(QString text) {
    static const QRegularExpression stringOrComment(R"("(?:[^"\\]|\\.)*+"|;.*)");
    static const QRegularExpression command(R"(\(([^()]*+)\))");
    text.remove(stringOrComment);
    if (text.count(u'(') != text.count(u')'))
        refuse(QObject::tr("a bracket is never closed; the file is damaged or truncated"));
    QMap<QString, QStringList> commands;
    for (const QRegularExpressionMatch& match : command.globalMatch(text)) {
        const QStringList words = match.captured(1).simplified().toLower().split(u' ');
        commands.insert(words.front(), words.mid(1));
    }
    return commands;
}

} // namespace

bool isXpf(const QString& text) {
    static const QRegularExpression command(R"(^\h*\((initstate\)|(view|formula)\s))",
                                            QRegularExpression::MultilineOption |
                                                QRegularExpression::CaseInsensitiveOption);
    return text.contains(command);
}

Location readXpf(const QString& text, double aspect) {
    const QMap<QString, QStringList> commands = commandsIn(text);
    const auto arguments = [&](const QString& name, const QStringList& missing) {
        QStringList found = commands.value(name, missing);
        if (found.size() != missing.size())
            refuse(QObject::tr("(%1): expected %2 values, not %3")
                       .arg(name)
                       .arg(missing.size())
                       .arg(found.size()));
        return found;
    };
    if (const QString formula = arguments("formula", {"mandel"}).front().remove(u'\''); formula != u"mandel")
        refuseFormula(quoted(formula));
    if (arguments("julia", {"#f"}).front() != u"#f")
        refuseFormula(QObject::tr("a Julia set"));
    QStringList changes;
    for (const auto& [name, zeros] :
         {std::pair("plane", QStringList{"0"}), {"perturbation", QStringList{"0", "0"}}}) {
        const QStringList values = arguments(name, zeros);
        if (std::ranges::any_of(
                values, [subject = name](const QString& value) { return numberIn(subject, value) != 0; }))
            changes << QString("(%1 %2)").arg(name, values.join(u' '));
    }
    if (!changes.isEmpty())
        refuseFormula(QObject::tr("one with %1").arg(changes.join(QObject::tr(" and "))));

    const QStringList view = arguments("view", {"-0.75", "0", "2.5", "2.5"});
    const double heightForWidth = numberIn("(view)", view[2]) / aspect;
    return {.re = decimalIn("(view)", view[0]),
            .im = decimalIn("(view)", view[1]),
            .zoom = zoomForHeight(
                "(view)", heightForWidth > numberIn("(view)", view[3]) ? exactText(heightForWidth) : view[3]),
            .iterations = limitIn("(maxiter)", arguments("maxiter", {"170"}).front()),
            .degrees = -numberIn("(angle)", arguments("angle", {"0"}).front()),
            .flipped = true};
}

} // namespace warpscope
