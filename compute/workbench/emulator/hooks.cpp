// The functions that GCC calls from code that is compiled with -fsanitize=thread,alignment,bounds. The
// sanitizers' own libraries are not linked.

#include "compute/workbench/emulator/memory_access.h"

#include <cstring>

// Defines a function under a symbol that the compiler has chosen.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are declarations
#define WARPSCOPE_HOOK(symbol, declaration)                                                                  \
    declaration asm(symbol);                                                                                 \
    declaration

#define WARPSCOPE_ACCESS_HOOK(symbol, name, size, kind, isVolatile)                                          \
    WARPSCOPE_HOOK(symbol #size, void name##size(Address address)) {                                         \
        beforeAccess({address, size, Access::kind, WARPSCOPE_CALLER, isVolatile});                           \
    }

// NOLINTEND(bugprone-macro-parentheses)

#define WARPSCOPE_ACCESS_HOOKS(size)                                                                         \
    WARPSCOPE_ACCESS_HOOK("__tsan_read", beforeLoad, size, Load, false)                                      \
    WARPSCOPE_ACCESS_HOOK("__tsan_write", beforeStore, size, Store, false)                                   \
    WARPSCOPE_ACCESS_HOOK("__tsan_volatile_read", beforeVolatileLoad, size, Load, true)                      \
    WARPSCOPE_ACCESS_HOOK("__tsan_volatile_write", beforeVolatileStore, size, Store, true)

namespace warpscope::emulator {

// The layouts of the undefined-behaviour sanitizer.
struct SourcePlace {
    const char* file;
    int line;
    int column;
};

struct TypeDescriptor {
    std::uint16_t kind;
    /// For an integer: the logarithm of its bits, and a last bit that is set if it has a sign.
    std::uint16_t details;
    char name[1];
};

struct BadIndex {
    SourcePlace place;
    const TypeDescriptor* array;
    const TypeDescriptor* index;
};

struct BadPointer {
    SourcePlace place;
    const TypeDescriptor* type;
    std::uint8_t log2Alignment;
};

namespace {

void beforeRange(const void* start, std::size_t size, Access kind, Address caller) {
    beforeAccess({.address = reinterpret_cast<Address>(start),
                  .size = static_cast<std::int64_t>(std::min<std::size_t>(size, INT64_MAX)),
                  .kind = kind,
                  .caller = caller,
                  .isAggregate = true});
}

} // namespace

WARPSCOPE_ACCESS_HOOKS(1)
WARPSCOPE_ACCESS_HOOKS(2)
WARPSCOPE_ACCESS_HOOKS(4)
WARPSCOPE_ACCESS_HOOKS(8)
WARPSCOPE_ACCESS_HOOKS(16)

WARPSCOPE_HOOK("__tsan_read_range", void beforeLoadRange(const void* start, std::size_t size)) {
    beforeRange(start, size, Access::Load, WARPSCOPE_CALLER);
}

WARPSCOPE_HOOK("__tsan_write_range", void beforeStoreRange(const void* start, std::size_t size)) {
    beforeRange(start, size, Access::Store, WARPSCOPE_CALLER);
}

WARPSCOPE_HOOK("__wrap_memcpy", void* checkedCopy(void* to, const void* from, std::size_t size)) {
    beforeRange(from, size, Access::Load, WARPSCOPE_CALLER);
    beforeRange(to, size, Access::Store, WARPSCOPE_CALLER + 1);
    return std::memmove(to, from, size);
}

WARPSCOPE_HOOK("__wrap_memset", void* checkedFill(void* to, int value, std::size_t size)) {
    beforeRange(to, size, Access::Store, WARPSCOPE_CALLER);
    return std::memset(to, value, size);
}

WARPSCOPE_HOOK("__tsan_init", void startSanitizer()) {}
WARPSCOPE_HOOK("__tsan_vptr_update", void beforeVirtualTableStore()) {}

WARPSCOPE_HOOK("__tsan_func_entry", void enterFunction(Address caller)) {
    context = siteAt(caller);
}

WARPSCOPE_HOOK("__tsan_func_exit", void leaveFunction()) {
    context = report.sites[context].caller;
}

WARPSCOPE_HOOK("__ubsan_handle_out_of_bounds", void noteBadIndex(const BadIndex* data, std::int64_t index)) {
    const bool isInt = data->index->details == (5 << 1 | 1);
    if (running)
        addFault({.kind = Fault::Kind::BadIndex,
                  .first = {runningId(), siteAt(WARPSCOPE_CALLER)},
                  .line = data->place.line,
                  .column = data->place.column,
                  .offset = isInt ? static_cast<std::int32_t>(index) : index,
                  .text = nameOf(data->array->name)});
}

WARPSCOPE_HOOK("__ubsan_handle_type_mismatch_v1", void stopMisalignedAccess(const BadPointer* data)) {
    if (running)
        stopThread({.kind = Fault::Kind::Misaligned,
                    .first = {{}, siteAt(WARPSCOPE_CALLER)},
                    .size = std::int64_t{1} << data->log2Alignment});
}

} // namespace warpscope::emulator
