#include "app/files/tables/cell.h"

#include <QRegularExpression>

#include <charconv>

namespace warpscope {
namespace {

bool isAsciiDigit(char character) {
    return character >= '0' && character <= '9';
}

std::optional<CellNumber> plainCell(std::string_view field) {
    const std::optional<double> value = parseNumber(field);
    // find_first_of() would call memchr for each character of each cell.
    const std::size_t mark =
        std::ranges::find_if(field, [](char character) { return character == '.' || character == ','; }) -
        field.begin();
    if (!value || mark == field.size())
        return value ? std::optional(CellNumber{*value}) : std::nullopt;
    const bool isDoubtful = field.size() == mark + 4 && std::abs(*value) >= 1 && std::abs(*value) < 1000 &&
                            std::ranges::all_of(field.substr(mark + 1), isAsciiDigit);
    return isDoubtful ? CellNumber{*value, 0, field[mark]} : CellNumber{*value, field[mark]};
}

// Groups have three digits, or two in the Indian style.
std::optional<CellNumber> groupedCell(const QString& text) {
    static const QRegularExpression grouped(
        R"(^[-−+]?[1-9]\d{0,2}([,.'’ \x{202F}\x{2009}])(?:\d{3}\1|(?<=,)\d\d,)*\d{3}(?:(?!\1)[.,]\d+)?$)");
    const QString separator = grouped.match(text).captured(1);
    if (separator.isEmpty())
        return std::nullopt;
    std::optional<CellNumber> number = plainCell(QString(text).remove(separator).toStdString());
    if (number && (separator == u"," || separator == u"."))
        number->decimalMark = separator == u"," ? '.' : ',';
    return number;
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    QByteArray respelled;
    if (text.find(',') != text.npos || text.starts_with("−")) {
        respelled = QByteArrayView(text).toByteArray().replace("−", "-").replace(',', '.');
        text = {respelled.constData(), static_cast<std::size_t>(respelled.size())};
    }
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double value = 0;
    const char* last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

std::optional<CellNumber> parseCell(std::string_view field) {
    if (std::optional<CellNumber> number = plainCell(field))
        return number;
    constexpr std::size_t longestNumber = 48;
    if (field.size() > longestNumber || std::ranges::none_of(field, isAsciiDigit))
        return std::nullopt;
    static const QRegularExpression withUnit(
        R"(^([-−+]?)((?:US|R)?\p{Sc})? ?([-−+]?[\d.,'’ \x{202F}\x{2009}]*\d)[ \x{202F}]?(\p{Sc}|[%‰°]|°?\p{L}[\p{L}/²³]{0,5})?$)");
    const QRegularExpressionMatch match = withUnit.match(QString::fromUtf8(field));
    if (!match.hasMatch())
        return std::nullopt;
    const QString digits = match.captured(1) + match.captured(3);
    std::optional<CellNumber> number = plainCell(digits.toStdString());
    if (number = number ? number : groupedCell(digits); number)
        number->unit = match.captured(2) + match.captured(4);
    return number;
}

bool marksMissingValue(std::string_view field) {
    const QByteArray word = QByteArrayView(field).toByteArray().toLower();
    const bool isCellError = word == "#n/a" || (word.size() > 2 && word.startsWith('#') &&
                                                (word.endsWith('!') || word.endsWith('?')));
    return isCellError || word == "n/a" || word == "na" || word == "null" || word == "none" || word == "?";
}

bool isMissing(std::string_view field) {
    return field.empty() ||
           (field.size() < 10 && !isAsciiDigit(field.back()) &&
            (marksMissingValue(field) || field == "NaN" || field == "nan" || field == "." || field == "-"));
}

bool isWord(std::string_view field) {
    return !isMissing(field) && !parseCell(field);
}

QString cellText(std::string_view field) {
    return QString::fromUtf8(field).replace("\"\"", "\"");
}

} // namespace warpscope
