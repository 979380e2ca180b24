#include "compute/workbench/emulator/run_state.h"

#include <map>
#include <unordered_map>

namespace warpscope::emulator {

std::uint16_t findOrAddSite(std::uint16_t caller, Address address) {
    static std::unordered_map<Address, std::uint16_t> known;
    const bool isUsers = address > libraryStart && address < libraryEnd;
    const auto offset = static_cast<std::uint32_t>(isUsers ? address - libraryStart : 0);
    const Address key = Address{offset} << 16 | caller;
    if (const auto found = known.find(key); found != known.end())
        return found->second;
    // Only recursion makes so many.
    if (report.sites.size() >= UINT16_MAX)
        return caller;
    report.sites.push_back({caller, offset});
    return known[key] = static_cast<std::uint16_t>(report.sites.size() - 1);
}

void addFault(const Fault& fault) {
    constexpr std::size_t mostFaults = 2000;
    static std::map<std::array<int, 5>, std::size_t> known;
    const std::array<int, 5> key{static_cast<int>(fault.kind), fault.first.site, fault.second.site,
                                 fault.line, fault.column};
    if (const auto found = known.find(key); found != known.end()) {
        ++report.faults[found->second].count;
    } else if (report.faults.size() < mostFaults || fault.kind != Fault::Kind::Race) {
        known[key] = report.faults.size();
        report.faults.push_back(fault);
    }
}

} // namespace warpscope::emulator
