#include "compute/core/copy.h"

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#endif

#include <cstring>
#include <stdexcept>

namespace warpscope {

void copyNonTemporal(const Array& from, const Array& to) {
    if (from.byteCount() != to.byteCount())
        throw std::logic_error("a copy needs arrays of equal size");
    const auto* source = reinterpret_cast<const std::uint8_t*>(from.bytes());
    auto* target = reinterpret_cast<std::uint8_t*>(to.bytes());
    const std::int64_t count = to.byteCount();
    std::int64_t done = 0;
#if defined(__SSE2__) || defined(_M_X64)
    constexpr std::int64_t size = sizeof(__m128i);
    for (; reinterpret_cast<std::uintptr_t>(target) % size == 0 && done + size <= count; done += size)
        _mm_stream_si128(reinterpret_cast<__m128i*>(target + done),
                         _mm_loadu_si128(reinterpret_cast<const __m128i*>(source + done)));
    _mm_sfence();
#endif
    std::memcpy(target + done, source + done, count - done);
}

} // namespace warpscope
