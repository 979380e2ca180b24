#include "app/scenes/network/identifiers.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace warpscope {
namespace {

constexpr std::size_t fewestCountedRows = 10;

bool isWhole(const Column& column) {
    return std::ranges::all_of(column.values, [](double value) { return value == std::floor(value); });
}

} // namespace

bool looksLikeIdentifier(const Column& column, bool isLeading) {
    static const QRegularExpression idName(
        R"(^(id|idx|index|#|no\.?|nr\.?|row ?(names?|num(ber)?)?|unnamed: ?\d+|.*[ _.-]id|.*code[ _]number|(?-i).*[a-z]I[dD])$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression blankName(R"(^(f|v|x|col(umn)?|var|attr|feature)?[ _]?\d*$)",
                                              QRegularExpression::CaseInsensitiveOption);
    const std::size_t rows = column.values.size();
    if (!column.name.isEmpty() && column.name.contains(idName))
        return distinctValues(column, rows / 2).size() > rows / 2;
    return isLeading && isWhole(column) && rows >= fewestCountedRows && column.name.contains(blankName) &&
           distinctValues(column, rows).size() > rows * 8 / 10;
}

bool countsRows(const Column& column) {
    if (column.isText() || column.values.size() < fewestCountedRows || !isWhole(column))
        return false;
    std::vector<double> sorted = column.values;
    const bool isInOrder = std::ranges::is_sorted(sorted) || std::ranges::is_sorted(sorted, std::greater());
    std::ranges::sort(sorted);
    // Rows that were filtered out leave gaps.
    return std::ranges::adjacent_find(sorted) == sorted.end() &&
           sorted.back() - sorted.front() < (isInOrder ? 3 : 1.2) * static_cast<double>(sorted.size());
}

std::vector<double> distinctValues(const Column& column, std::size_t most) {
    std::set<double> found;
    for (auto value = column.values.begin(); value != column.values.end() && found.size() <= most; ++value) {
        if (!std::isnan(*value))
            found.insert(*value);
    }
    return {found.begin(), found.end()};
}

} // namespace warpscope
