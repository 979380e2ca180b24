#include "app/files/toml_text.h"

#include "app/model/format.h"

#include <QRegularExpression>

namespace warpscope {

toml::table parseToml(const QString& text) {
    // toml++ recurses once per part of a dotted key, so a very deep key would overflow the stack.
    constexpr int mostKeyParts = 64;
    static const QRegularExpression deepKey(
        QString(R"((?:^|[{,])[\h\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')\h*+\.\h*+){%1})").arg(mostKeyParts),
        QRegularExpression::MultilineOption);
    if (const qsizetype at = text.indexOf(deepKey); at >= 0)
        refuse(QObject::tr("line %1 has a key of more than %2 parts")
                   .arg(QStringView(text).left(at).count(u'\n') + 1)
                   .arg(mostKeyParts));
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        const auto line = static_cast<qsizetype>(error.source().begin.line);
        const QString problem = QString::fromStdString(std::string(error.description()));
        const bool hasBackslash = text.section(u'\n', line - 1, line - 1).contains(u'\\');
        refuse(QObject::tr("line %1 is not valid TOML: %2")
                   .arg(QString::number(line), hasBackslash ? problem + "; " + backslashAdvice() : problem));
    }
}

QString backslashAdvice() {
    return QObject::tr("write a Windows path with / instead of backslashes, because a backslash in double "
                       "quotes starts an escape such as \\n");
}

std::optional<QString> tomlText(const toml::node& node, QChar separator) {
    if (node.is_string())
        return QString::fromStdString(*node.value<std::string>());
    if (node.is_boolean())
        return *node.value<bool>() ? "true" : "false";
    if (node.is_integer())
        return QString::number(*node.value<std::int64_t>());
    if (node.is_floating_point())
        return exactText(*node.value<double>());
    if (!node.is_array())
        return std::nullopt;
    QStringList parts;
    for (const toml::node& part : *node.as_array()) {
        if (!part.is_number())
            return std::nullopt;
        parts << *tomlText(part);
    }
    return parts.join(separator);
}

} // namespace warpscope
