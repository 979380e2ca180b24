#include "compute/core/array.h"

#include "compute/core/error.h"
#include "compute/core/parallel.h"

#include <cmath>
#include <cstring>
#include <limits>
#include <mutex>
#include <new>

namespace warpscope {
namespace {

constexpr std::align_val_t cacheLine{64};
constexpr std::int64_t largestCount = std::int64_t{1} << 48;

std::shared_ptr<std::byte> allocate(std::int64_t byteCount) {
    auto* bytes = static_cast<std::byte*>(::operator new(byteCount + Array::slackBytes, cacheLine));
    std::memset(bytes + byteCount, 0, Array::slackBytes);
    return {bytes, [](std::byte* unused) { ::operator delete(unused, cacheLine); }};
}

} // namespace

std::string shapeText(const Shape& shape) {
    std::string text;
    for (const std::int64_t extent : shape)
        text += (text.empty() ? "" : "×") + std::to_string(extent);
    return text;
}

std::int64_t Layout::count() const {
    std::int64_t product = 1;
    for (const std::int64_t extent : shape) {
        if (extent < 0 || (extent > 0 && product > largestCount / extent))
            throw InputError("an array of shape " + shapeText(shape) + " cannot be held in memory");
        product *= extent;
    }
    return product;
}

Array::Array(Layout layout)
    : m_layout(std::move(layout)), m_count(m_layout.count()), m_storage(allocate(byteCount())) {}

Array::Array(Layout layout, std::shared_ptr<std::byte> storage, Memory memory)
    : m_layout(std::move(layout)), m_count(m_layout.count()), m_storage(std::move(storage)),
      m_memory(memory) {}

double Array::at(std::int64_t index) const {
    requireHost();
    if (index < 0 || index >= m_count)
        throw std::out_of_range("element outside the array");
    return elementAsDouble(bytes(), type(), index);
}

Array Array::reshaped(Shape shape) const {
    Array result({type(), std::move(shape)}, m_storage, m_memory);
    if (result.count() != m_count)
        throw std::logic_error("reshaping must keep the number of elements");
    return result;
}

Array Array::slice(std::int64_t first, std::int64_t length) const {
    if (first < 0 || length < 1 || first + length > extent(0))
        throw std::out_of_range("slice outside the array");
    Layout part = m_layout;
    part.shape.front() = length;
    return {std::move(part), {m_storage, bytes() + first * (byteCount() / extent(0))}, m_memory};
}

void Array::requireType(ElementType expected) const {
    if (!isNull() && type() != expected)
        throw std::logic_error("an array of " + typeName(type()) + " was read as " + typeName(expected));
}

void Array::requireHost() const {
    if (m_memory != Memory::Host)
        throw std::logic_error("a device array was read on the host");
}

Array permuted(const Array& array, const std::vector<int>& order) {
    const int rank = array.rank();
    Shape sourceStrides(rank, 1);
    for (int axis = rank - 2; axis >= 0; --axis)
        sourceStrides[axis] = sourceStrides[axis + 1] * array.extent(axis + 1);
    Shape shape;
    Shape strides;
    for (const int axis : order) {
        shape.push_back(array.extent(axis));
        strides.push_back(sourceStrides[axis]);
    }
    Array result(array.type(), shape);
    if (result.count() == 0)
        return result;
    visitElementType(array.type(), [&]<typename T>(T) {
        const T* source = array.values<T>().data();
        T* target = result.data<T>();
        const std::int64_t width = shape.back();
        const auto offsetOf = [&](std::int64_t row) {
            std::int64_t offset = 0;
            for (std::int64_t axis = rank - 2; axis >= 0; row /= shape[axis--])
                offset += row % shape[axis] * strides[axis];
            return offset;
        };
        // Copies in tiles (cache blocking), so that a transposition uses all of each cache line.
        constexpr std::int64_t side = 32;
        const std::int64_t rows = result.count() / width;
        const std::int64_t stride = strides.back();
        parallelFor(
            divideRoundingUp(rows, side), grainFor(side * width), [&](std::int64_t first, std::int64_t last) {
                for (std::int64_t top = first * side; top < last * side; top += side) {
                    const std::int64_t height = std::min(side, rows - top);
                    std::int64_t offsets[side];
                    for (std::int64_t y = 0; y < height; ++y)
                        offsets[y] = offsetOf(top + y);
                    for (std::int64_t left = 0; left < width; left += side) {
                        for (std::int64_t y = 0; y < height; ++y) {
                            const T* from = source + offsets[y];
                            T* to = target + (top + y) * width;
                            for (std::int64_t x = left, right = std::min(width, left + side); x < right; ++x)
                                to[x] = from[x * stride];
                        }
                    }
                }
            });
    });
    return result;
}

Array toFloat32(const Array& array) {
    if (array.type() == ElementType::Float32)
        return array;
    Array result(ElementType::Float32, array.shape());
    visitElementType(array.type(), [&]<typename T>(T) {
        std::ranges::transform(array.values<T>(), result.data<float>(),
                               [](T value) { return static_cast<float>(value); });
    });
    return result;
}

ValueRange finiteRange(const Array& array) {
    return visitElementType(array.type(), [&]<typename T>(T) {
        T low = std::numeric_limits<T>::max();
        T high = std::numeric_limits<T>::lowest();
        std::mutex mutex;
        parallelFor(array.count(), 8 * grainFor(1), [&](std::int64_t first, std::int64_t last) {
            T least = std::numeric_limits<T>::max();
            T most = std::numeric_limits<T>::lowest();
            for (const T value : array.values<T>().subspan(first, last - first)) {
                if (!std::is_floating_point_v<T> || std::isfinite(value)) {
                    least = std::min(least, value);
                    most = std::max(most, value);
                }
            }
            const std::scoped_lock lock(mutex);
            low = std::min(low, least);
            high = std::max(high, most);
        });
        return low <= high ? ValueRange{static_cast<double>(low), static_cast<double>(high)} : ValueRange{};
    });
}

} // namespace warpscope
