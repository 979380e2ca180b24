#pragma once

#include "compute/core/element_type.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace warpscope {

using Shape = std::vector<std::int64_t>;

/// Formats a shape, such as "480×640".
std::string shapeText(const Shape& shape);

struct Layout {
    ElementType type = ElementType::UInt8;
    Shape shape;

    /// Throws InputError if the shape is negative or too large to address.
    std::int64_t count() const;
    std::int64_t byteCount() const { return count() * byteSize(type); }
    bool operator==(const Layout&) const = default;
};

enum class Memory { Host, Device };

/// A dense, row-major array in host or device memory. Copies share their elements.
class Array {
public:
    /// Every allocation ends in this many spare bytes, so vector code may read past the last element.
    static constexpr std::int64_t slackBytes = 256;

    Array() = default;
    /// Uninitialised host memory.
    explicit Array(Layout layout);
    Array(ElementType type, Shape shape) : Array(Layout{type, std::move(shape)}) {}
    /// Takes over `storage`, which must include the `slackBytes`.
    Array(Layout layout, std::shared_ptr<std::byte> storage, Memory memory);

    template <typename T>
    static Array from(const std::vector<T>& values) {
        Array array(elementTypeOf<T>(), {std::ssize(values)});
        std::ranges::copy(values, array.data<T>());
        return array;
    }

    bool isNull() const { return !m_storage; }
    const Layout& layout() const { return m_layout; }
    ElementType type() const { return m_layout.type; }
    const Shape& shape() const { return m_layout.shape; }
    int rank() const { return static_cast<int>(shape().size()); }
    /// Negative axes count from the last.
    std::int64_t extent(int axis) const { return shape().at(axis < 0 ? axis + rank() : axis); }
    std::int64_t count() const { return m_count; }
    std::int64_t byteCount() const { return m_count * byteSize(type()); }
    Memory memory() const { return m_memory; }

    std::byte* bytes() const { return m_storage.get(); }

    template <typename T>
    T* data() const {
        requireType(elementTypeOf<T>());
        return reinterpret_cast<T*>(bytes());
    }

    template <typename T>
    std::span<T> values() const {
        requireHost();
        return {data<T>(), static_cast<std::size_t>(m_count)};
    }

    /// One element of a host array, by its position in row-major order.
    double at(std::int64_t index) const;

    /// The same elements under another shape.
    Array reshaped(Shape shape) const;
    /// A view of `length` entries along the first axis. Nothing is copied.
    Array slice(std::int64_t first, std::int64_t length) const;
    Array flattened() const { return reshaped({m_count}); }

private:
    void requireType(ElementType expected) const;
    void requireHost() const;

    Layout m_layout;
    std::int64_t m_count = 0;
    std::shared_ptr<std::byte> m_storage;
    Memory m_memory = Memory::Host;
};

/// A host array whose axis i is axis `order[i]` of `array`.
Array permuted(const Array& array, const std::vector<int>& order);

/// A host array as float32.
Array toFloat32(const Array& array);

struct ValueRange {
    double low = 0;
    double high = 0;
};

/// The smallest and largest finite elements of a host array; zeros if it has none.
ValueRange finiteRange(const Array& array);

} // namespace warpscope
