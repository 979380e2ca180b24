#include "app/files/tables/plain_numbers.h"

#include <QIODevice>

#include <charconv>
#include <cmath>

namespace warpscope {
namespace {

bool isLineEnd(char character) {
    return character == '\n' || character == '\r';
}

// Returns the end of the number, or null.
const char* readNumber(const char* start, const char* end, float& value) {
    int count = 0;
    const char* next = start;
    for (; next < end && next - start < 9 && static_cast<unsigned>(*next - '0') < 10; ++next)
        count = 10 * count + (*next - '0');
    value = static_cast<float>(count);
    if (next > start && (next == end || *next <= ' ' || *next == ',' || *next == ';'))
        return next;
    double wide = 0;
    const auto [after, error] = std::from_chars(start, end, wide);
    value = static_cast<float>(wide);
    return error == std::errc() && std::isfinite(value) ? after : nullptr;
}

} // namespace

bool readPlainNumbers(QByteArrayView text, int columns, std::span<float> values) {
    const char* next = text.begin();
    const char* const end = text.end();
    const auto skipBlanks = [&](bool lineEnds) {
        while (next < end && (*next == ' ' || (lineEnds && isLineEnd(*next))))
            ++next;
    };
    int column = 0;
    for (float& value : values) {
        skipBlanks(column == 0);
        const char* after = next = readNumber(next, end, value);
        if (!next)
            return false;
        skipBlanks(false);
        const bool parted = next < end && (*next == '\t' || *next == ',' || *next == ';');
        next += parted;
        if (++column == columns) {
            column = 0;
            if (next < end && !isLineEnd(*next))
                return false;
        } else if (next == after) {
            return false;
        }
    }
    skipBlanks(true);
    return next == end;
}

void writeOneValueALine(const Array& array, QIODevice& device) {
    constexpr std::ptrdiff_t longestValue = 32;
    std::vector<char> buffer(1 << 20);
    char* const end = buffer.data() + buffer.size();
    char* next = buffer.data();
    visitElementType(array.type(), [&]<typename T>(T) {
        for (const T value : array.values<T>()) {
            next = std::to_chars(next, end, value).ptr;
            *next++ = '\n';
            if (end - next < longestValue) {
                device.write(buffer.data(), next - buffer.data());
                next = buffer.data();
            }
        }
    });
    device.write(buffer.data(), next - buffer.data());
}

} // namespace warpscope
