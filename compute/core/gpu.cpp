#include "compute/core/gpu.h"

#include <fstream>

namespace warpscope {

std::string nvidiaDriverVersion() {
    std::string version;
    std::ifstream("/sys/module/nvidia/version") >> version;
    return version;
}

} // namespace warpscope
