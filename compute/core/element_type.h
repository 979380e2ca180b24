#pragma once

#include "compute/core/host_device.h"

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>

namespace warpscope {

enum class ElementType { UInt8, Int8, UInt16, Int16, UInt32, Int32, UInt64, Int64, Float32, Float64 };

/// Calls `function` with a zero of the C++ type that `type` stands for.
#ifdef __NVCC__
#pragma nv_exec_check_disable
#endif
template <typename Function>
WARPSCOPE_HD auto visitElementType(ElementType type, const Function& function) {
    switch (type) {
    case ElementType::UInt8:
        return function(std::uint8_t{});
    case ElementType::Int8:
        return function(std::int8_t{});
    case ElementType::UInt16:
        return function(std::uint16_t{});
    case ElementType::Int16:
        return function(std::int16_t{});
    case ElementType::UInt32:
        return function(std::uint32_t{});
    case ElementType::Int32:
        return function(std::int32_t{});
    case ElementType::UInt64:
        return function(std::uint64_t{});
    case ElementType::Int64:
        return function(std::int64_t{});
    case ElementType::Float32:
        return function(float{});
    case ElementType::Float64:
        break;
    }
    return function(double{});
}

template <typename T>
constexpr ElementType elementTypeOf() {
    using enum ElementType;
    if constexpr (std::is_floating_point_v<T>)
        return sizeof(T) == 4 ? Float32 : Float64;
    else if constexpr (std::is_signed_v<T>)
        return sizeof(T) == 1 ? Int8 : sizeof(T) == 2 ? Int16 : sizeof(T) == 4 ? Int32 : Int64;
    else
        return sizeof(T) == 1 ? UInt8 : sizeof(T) == 2 ? UInt16 : sizeof(T) == 4 ? UInt32 : UInt64;
}

inline int byteSize(ElementType type) {
    return visitElementType(type, [](auto zero) { return int{sizeof(zero)}; });
}

/// NumPy's name for the type, such as "uint16".
inline std::string typeName(ElementType type) {
    return visitElementType(type, []<typename T>(T) {
        const std::string kind = std::is_floating_point_v<T> ? "float" : std::is_signed_v<T> ? "int" : "uint";
        return kind + std::to_string(8 * sizeof(T));
    });
}

inline std::optional<ElementType> typeNamed(const std::string& name) {
    for (int number = 0; number <= static_cast<int>(ElementType::Float64); ++number) {
        if (typeName(static_cast<ElementType>(number)) == name)
            return static_cast<ElementType>(number);
    }
    return std::nullopt;
}

/// Element `index` of an untyped buffer.
WARPSCOPE_HD double elementAsDouble(const void* data, ElementType type, std::int64_t index) {
    return visitElementType(type, [=](auto zero) {
        return static_cast<double>(static_cast<const decltype(zero)*>(data)[index]);
    });
}

} // namespace warpscope
