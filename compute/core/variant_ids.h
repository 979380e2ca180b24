#pragma once

// The ids of the three variants that every built-in workload has.
namespace warpscope {

inline constexpr char plainCpuId[] = "plain-cpu";
inline constexpr char tunedCpuId[] = "tuned-cpu";
/// Also the default of --variant.
inline constexpr char tunedGpuId[] = "tuned";

} // namespace warpscope
