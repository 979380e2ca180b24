#include "app/files/number_text.h"

#include <QIODevice>

#include <charconv>

namespace warpscope {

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
