#pragma once

#include <cuda_runtime_api.h>

namespace warpscope {

/// Throws a DeviceError that names `call`. Records for gpuProblem() whether the context was lost.
void checkCuda(cudaError_t status, const char* call);

} // namespace warpscope

#define WARPSCOPE_CUDA(call) ::warpscope::checkCuda(call, #call)
