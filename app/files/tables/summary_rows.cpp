#include "app/files/tables/summary_rows.h"

#include "app/files/tables/cell.h"

#include <QRegularExpression>

#include <cmath>

namespace warpscope {
namespace {

struct ColumnSums {
    double sum = 0;
    double largest = 0;
    double count = 0;

    // `scale` applies to numbers such as "1,234".
    ColumnSums(Rows rows, std::size_t index, double scale) {
        for (const Record& row : rows) {
            const auto number = isMissing(row.fields[index]) ? std::nullopt : parseCell(row.fields[index]);
            if (!number)
                continue;
            const double value = number->value * (number->doubtfulMark ? scale : 1);
            sum += value;
            largest = std::max(largest, std::abs(value));
            ++count;
        }
    }
};

// Half a unit in the last digit that is written.
double roundingOf(std::string_view field, const CellNumber& number) {
    const char mark = number.decimalMark ? number.decimalMark : number.doubtfulMark;
    const std::size_t at = mark ? field.rfind(mark) : field.npos;
    const std::size_t end = std::min(field.find_first_not_of("0123456789", at + 1), field.size());
    return 0.5001 * std::pow(10.0, at == field.npos ? 0 : -static_cast<double>(end - at - 1));
}

bool isSumOf(std::string_view field, const CellNumber& number, Rows others, std::size_t index) {
    const auto matches = [&](double scale) {
        const ColumnSums sums(others, index, scale);
        const double value = number.value * (number.doubtfulMark ? scale : 1);
        return std::abs(value) > sums.largest &&
               std::abs(value - sums.sum) <= std::max(roundingOf(field, number), 1e-3 * std::abs(value));
    };
    return matches(1) || matches(1000);
}

} // namespace

bool summarises(const Record& row, Rows others) {
    static const QRegularExpression word(R"(^((grand |sub ?)?totals?|sum|mean|average):?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t fewestRows = 4;
    if (others.size() < fewestRows)
        return false;
    int numbers = 0;
    int sums = 0;
    int means = 0;
    bool hasKnownWord = false;
    bool isNamedAsSummary = false;
    const Rows sample = others.first(std::min<std::size_t>(others.size(), 200));
    for (std::size_t index = 0; index < row.fields.size(); ++index) {
        const std::string_view field = row.fields[index];
        if (isWord(field)) {
            const bool isKnown = std::ranges::any_of(
                others, [&](const Record& other) { return other.fields[index] == field; });
            hasKnownWord |= isKnown;
            isNamedAsSummary |= !isKnown && cellText(field).contains(word);
        } else if (!isMissing(field) && numbers - std::max(sums, means) < 2 && holdsNumbers(sample, index)) {
            const CellNumber number = *parseCell(field);
            const ColumnSums column(others, index, 1);
            ++numbers;
            sums += isSumOf(field, number, others, index);
            means += number.value != std::floor(number.value) &&
                     std::abs(number.value - column.sum / column.count) <= roundingOf(field, number);
        }
    }
    const bool hasLabelOfItsOwn =
        !hasKnownWord && std::ranges::any_of(row.fields, [](auto field) { return !parseCell(field); });
    return isNamedAsSummary || (sums >= 2 && sums >= numbers - 1) ||
           (hasLabelOfItsOwn && ((sums == 1 && numbers == 1) || (means >= 2 && means == numbers)));
}

} // namespace warpscope
