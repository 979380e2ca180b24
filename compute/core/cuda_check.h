#pragma once

#include <cuda_runtime_api.h>

namespace warpscope {

/// Throws a DeviceError that names `call`, and notes for gpuProblem() whether the context survived.
void checkCuda(cudaError_t status, const char* call);

} // namespace warpscope

#define WARPSCOPE_CUDA(call) ::warpscope::checkCuda(call, #call)
