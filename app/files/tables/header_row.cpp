#include "app/files/tables/header_row.h"

#include "app/files/tables/cell.h"

#include <cmath>
#include <set>

namespace warpscope {
namespace {

// Fewer rows say too little about what a column's values look like.
constexpr std::size_t fewestTellingRows = 8;

// Whether a value is new in a column of a few repeated values.
bool isNewCategory(std::string_view field, Rows body, std::size_t index) {
    std::set<std::string_view> seen;
    for (const Record& row : body)
        seen.insert(row.fields[index]);
    return !isMissing(field) && !seen.contains(field) && 4 * seen.size() <= body.size();
}

// Whether a number lies far outside its column's range, or is the only whole number among fractions.
bool isOutlier(const CellNumber& number, Rows body, std::size_t index) {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    std::size_t fractions = 0;
    for (const Record& row : body) {
        if (const std::optional<CellNumber> other = parseCell(row.fields[index])) {
            low = std::min(low, other->value);
            high = std::max(high, other->value);
            fractions += other->decimalMark || other->doubtfulMark;
        }
    }
    return (high >= low && (number.value > 2 * high - low || number.value < 2 * low - high)) ||
           (!number.decimalMark && !number.doubtfulMark && fractions == body.size());
}

// Such as years, wavelengths or column numbers.
bool isProgression(const std::vector<double>& numbers) {
    for (std::size_t i = 2; i < numbers.size(); ++i) {
        if (std::abs(numbers[i] - 2 * numbers[i - 1] + numbers[i - 2]) >
            0.05 * std::abs(numbers[1] - numbers[0]))
            return false;
    }
    return numbers.size() > 2 && numbers[1] != numbers[0];
}

} // namespace

HeaderGuess guessHeader(const Record& first, Rows body) {
    int numeric = 0;
    int named = 0;
    int misfits = 0;
    int newWords = 0;
    bool isUnique = true;
    bool countsUp = true;
    std::vector<double> numbers;
    const std::size_t start = first.fields.front().empty() ? 1 : 0;
    for (std::size_t index = start; index < first.fields.size(); ++index) {
        const std::string_view field = first.fields[index];
        countsUp &= field == std::to_string(index - start);
        if (!holdsNumbers(body, index)) {
            isUnique &=
                std::ranges::none_of(body, [&](const Record& row) { return row.fields[index] == field; });
            newWords += isNewCategory(field, body, index);
            continue;
        }
        ++numeric;
        // A name may be a number with a unit, such as "450nm".
        const std::optional<CellNumber> number = isMissing(field) ? std::nullopt : parseCell(field);
        const bool isName = number ? !number->unit.isEmpty() &&
                                         !body.front().fields[index].ends_with(field.back()) &&
                                         number->unit.back().isLetter()
                                   : isWord(field);
        named += isName;
        if (number && !isName) {
            numbers.push_back(number->value);
            misfits += isOutlier(*number, body, index) || isNewCategory(field, body, index);
        }
    }
    if (2 * named > numeric)
        return {true};
    if (numeric == 0)
        return {isUnique || countsUp, isUnique || countsUp};
    if (countsUp && first.fields.size() > 3)
        return {true, true};
    if (body.size() < fewestTellingRows)
        return {false, named > 0 || countsUp};
    const int oddities = named + misfits + newWords;
    const bool allNumbersMisfit = named + misfits == numeric && isUnique && oddities > 1;
    const bool isHeader = allNumbersMisfit || (isUnique && isProgression(numbers) &&
                                               oddities > (countsUp || newWords + named > 0 ? 0 : 1));
    return {isHeader, isHeader || named + newWords > 0 || countsUp || 2 * misfits > numeric};
}

} // namespace warpscope
