#include "app/model/decimal_text.h"

#include "app/model/format.h"

#include <QObject>
#include <QRegularExpression>

#include <cmath>

namespace warpscope {

std::optional<QString> tidyDecimal(const QString& text) {
    // Long numbers are often wrapped over several lines, so gaps between the decimals are allowed.
    static const QRegularExpression form(
        R"(\A([+-]?)([0-9]*+)(?:[.,]([0-9\s\\]*+))?([eE][+-]?[0-9]{1,7})?\z)");
    static const QRegularExpression gaps(R"([\s\\]+)");
    const QRegularExpressionMatch match = form.match(text.trimmed().replace(u'−', u'-'));
    const QString whole = match.captured(2);
    const QString decimals = match.captured(3).remove(gaps);
    const qsizetype digits = whole.size() + decimals.size();
    if (digits == 0 || digits > mostDecimalDigits)
        return std::nullopt;
    return match.captured(1).remove(u'+') + (whole.isEmpty() ? "0" : whole) +
           (decimals.isEmpty() ? "" : u'.' + decimals) + match.captured(4).toLower();
}

double decadesOf(const QString& decimal) {
    QString digits = decimal.section(u'e', 0, 0).remove(u'-');
    const qsizetype point = digits.contains(u'.') ? digits.indexOf(u'.') : digits.size();
    digits.remove(u'.');
    const qsizetype zeros =
        std::ranges::find_if(std::as_const(digits), [](QChar digit) { return digit != u'0'; }) -
        digits.cbegin();
    return std::log10(("0." + digits.mid(zeros, 17) + u'0').toDouble()) + static_cast<double>(point - zeros) +
           decimal.section(u'e', 1).toInt();
}

QString abridgedDecimal(const QString& decimal, int length) {
    if (decimal.size() <= 3L * length)
        return decimal;
    const qsizetype exponent = decimal.indexOf(u'e');
    const QString start = decimal.left(length) + u'…';
    return exponent >= 0
               ? start + decimal.mid(exponent)
               : QObject::tr("%1 %2 digits")
                     .arg(start, countText(decimal.size() - decimal.count(u'-') - decimal.count(u'.')));
}

} // namespace warpscope
