#include "compute/fingerprint/device_fft.h"

#include "compute/core/error.h"

#include <cufft.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

#include <deque>

namespace warpscope::fingerprint {
namespace {

#ifdef _WIN32
std::string libraryName() {
    return "cufft64_" + std::to_string(CUFFT_VER_MAJOR) + ".dll";
}
void* openLibrary(const std::string& path) {
    return LoadLibraryA(path.c_str());
}
void* symbolIn(void* library, const char* name) {
    return GetProcAddress(static_cast<HMODULE>(library), name);
}
#else
std::string libraryName() {
    return "libcufft.so." + std::to_string(CUFFT_VER_MAJOR);
}
void* openLibrary(const std::string& path) {
    return dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL);
}
void* symbolIn(void* library, const char* name) {
    return dlsym(library, name);
}
#endif

void* loadLibrary() {
    const std::string name = libraryName();
    for (const std::string& path : {name, WARPSCOPE_CUDA_LIBRARY_DIR "/" + name}) {
        if (void* library = openLibrary(path))
            return library;
    }
    throw DeviceError("a B-scan on the GPU needs cuFFT, and " + name + " could not be loaded");
}

template <typename Function, typename... Arguments>
void callCufft(const char* name, Arguments... arguments) {
    static void* const library = loadLibrary();
    auto* function = reinterpret_cast<Function*>(symbolIn(library, name));
    if (!function)
        throw DeviceError(std::string("the cuFFT library lacks ") + name);
    const cufftResult result = function(arguments...);
    if (result == CUFFT_ALLOC_FAILED)
        throw OutOfDeviceMemory("the GPU is out of memory");
    if (result != CUFFT_SUCCESS)
        throw DeviceError(std::string(name) + " failed with cuFFT error " + std::to_string(result));
}

} // namespace

#define WARPSCOPE_CUFFT(function, ...) callCufft<decltype(function)>(#function, __VA_ARGS__)

struct DeviceFft::Plan {
    int points;
    cufftType type;
    int lines;
    cufftHandle handle = 0;
    std::size_t workBytes = 0;

    Plan(int planPoints, cufftType planType, int planLines)
        : points(planPoints), type(planType), lines(planLines) {
        WARPSCOPE_CUFFT(cufftCreate, &handle);
    }
    Plan(const Plan&) = delete;
    Plan& operator=(const Plan&) = delete;

    ~Plan() {
        try {
            WARPSCOPE_CUFFT(cufftDestroy, handle);
        } catch (...) { // NOLINT(bugprone-empty-catch): a plan goes with a lost context anyway
        }
    }
};

DeviceFft::DeviceFft(int points, bool complexLines, int lines, const Stream& stream) {
    const cufftType type = complexLines ? CUFFT_C2C : CUFFT_R2C;
    // Planning allocates and synchronises, which a frame must not do.
    constexpr std::size_t plansKept = 8;
    thread_local std::deque<std::shared_ptr<const Plan>> recent;
    const auto found = std::ranges::find_if(recent, [&](const auto& plan) {
        return plan->points == points && plan->type == type && plan->lines == lines;
    });
    if (found != recent.end()) {
        m_plan = *found;
    } else {
        const auto plan = std::make_shared<Plan>(points, type, lines);
        WARPSCOPE_CUFFT(cufftSetAutoAllocation, plan->handle, 0);
        WARPSCOPE_CUFFT(cufftMakePlan1d, plan->handle, points, type, lines, &plan->workBytes);
        m_plan = recent.emplace_front(plan);
        recent.resize(std::min(recent.size(), plansKept));
    }
    m_workArea =
        allocateOnDevice({ElementType::UInt8, {static_cast<std::int64_t>(m_plan->workBytes)}}, stream);
}

void DeviceFft::transform(const Array& lines, const Array& spectra, const Stream& stream) const {
    WARPSCOPE_CUFFT(cufftSetStream, m_plan->handle, stream.handle());
    WARPSCOPE_CUFFT(cufftSetWorkArea, m_plan->handle, m_workArea.bytes());
    auto* output = reinterpret_cast<cufftComplex*>(spectra.bytes());
    if (m_plan->type == CUFFT_C2C)
        WARPSCOPE_CUFFT(cufftExecC2C, m_plan->handle, reinterpret_cast<cufftComplex*>(lines.bytes()), output,
                        CUFFT_FORWARD);
    else
        WARPSCOPE_CUFFT(cufftExecR2C, m_plan->handle, lines.data<float>(), output);
}

} // namespace warpscope::fingerprint
