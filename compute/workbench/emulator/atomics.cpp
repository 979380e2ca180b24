#include "compute/workbench/emulator/memory_access.h"

#include <algorithm>
#include <cstring>

namespace warpscope::emulator {
namespace {

template <typename T>
T fromBits(Bits bits) {
    T value;
    std::memcpy(&value, &bits, sizeof value);
    return value;
}

template <typename T>
T updated(AtomicOperation operation, T old, T value, T compared) {
    using enum AtomicOperation;
    if constexpr (std::is_floating_point_v<T>) {
        return operation == Add ? old + value : value;
    } else {
        switch (operation) {
        case Add:
            return static_cast<T>(static_cast<Bits>(old) + static_cast<Bits>(value));
        case Exchange:
            return value;
        case CompareAndSwap:
            return old == compared ? value : old;
        case Min:
            return std::min(old, value);
        case Max:
            return std::max(old, value);
        case Increment:
            return old >= value ? 0 : old + 1;
        case Decrement:
            return old == 0 || old > value ? value : old - 1;
        case And:
            return old & value;
        case Or:
            return old | value;
        case Xor:
            break;
        }
        return old ^ value;
    }
}

template <typename T>
Bits applyAtomic(AtomicOperation operation, void* place, Bits value, Bits compared, Address caller) {
    const auto address = reinterpret_cast<Address>(place);
    if (address % sizeof(T) != 0)
        stopThread({.kind = Fault::Kind::Misaligned, .first = {{}, siteAt(caller)}, .size = sizeof(T)});
    beforeAccess({address, sizeof(T), Access::Atomic, caller, false, operation == AtomicOperation::Exchange});
    if (const Region* region = regionNear(address); running && region && region->space == Space::Global) {
        Operation& launch = report.operations.back();
        launch.usesGlobalAtomics = true;
        launch.mayUseWorkQueue |= std::is_integral_v<T> && (operation == AtomicOperation::Add ||
                                                            operation == AtomicOperation::Increment);
    }
    Bits old = 0;
    std::memcpy(&old, place, sizeof(T));
    const T result = updated(operation, fromBits<T>(old), fromBits<T>(value), fromBits<T>(compared));
    std::memcpy(place, &result, sizeof(T));
    // A thread that spins on a lock or a flag changes nothing, and must let the others run.
    if (static unsigned unchanged = 0; result == fromBits<T>(old) && ++unchanged % 64 == 0)
        yield();
    return old;
}

} // namespace

Bits atomic(AtomicOperation operation, AtomicType type, void* address, Bits value, Bits compared) noexcept {
    // In the order of AtomicType.
    constexpr std::array functions{applyAtomic<std::uint16_t>, applyAtomic<std::int32_t>,
                                   applyAtomic<std::uint32_t>, applyAtomic<std::int64_t>,
                                   applyAtomic<std::uint64_t>, applyAtomic<float>,
                                   applyAtomic<double>};
    return functions[static_cast<int>(type)](operation, address, value, compared, WARPSCOPE_CALLER);
}

} // namespace warpscope::emulator
