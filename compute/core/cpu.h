#pragma once

#include <string>

namespace warpscope {

std::string cpuName();

/// The instruction set that the tuned CPU code picked for this processor, such as "AVX2".
std::string cpuVectorSet();

} // namespace warpscope
