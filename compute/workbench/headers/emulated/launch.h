#pragma once

// What the three rewritten pieces of CUDA's syntax become:
//   kernel<<<grid, block>>>(arguments)  →  WARPSCOPE_KERNEL(kernel)(grid, block)(arguments)
//   extern __shared__ T name[]          →  T (*const name) = warpscope::emulator::DynamicShared()
//   return;                             →  WARPSCOPE_RETURN;
namespace warpscope::emulator {

struct DynamicShared {
    template <typename T>
    WARPSCOPE_INLINE operator T*() const {
        return static_cast<T*>(dynamicShared());
    }
};

template <typename Invoke, typename... Arguments>
void launchWith(const LaunchConfiguration& configuration, const Invoke& invoke, Arguments&... arguments) {
    auto runThread = [&]() WARPSCOPE_UNCHECKED { invoke(arguments...); };
    const auto run = [](void* closure)
                         WARPSCOPE_UNCHECKED { (*static_cast<decltype(runThread)*>(closure))(); };
    statusOf(launch(configuration, run, &runThread), cudaErrorInvalidConfiguration);
}

/// Takes the arguments as they are, for a kernel that is a template or has overloads or defaults.
template <typename Invoke>
struct DeducingLaunch {
    LaunchConfiguration configuration;
    Invoke invoke;

    template <typename... Arguments>
    void operator()(Arguments... arguments) const {
        launchWith(configuration, invoke, arguments...);
    }
};

/// Converts the arguments first, which NULL and lists in braces need.
template <typename Invoke, typename... Parameters>
struct ConvertingLaunch : DeducingLaunch<Invoke> {
    void operator()(Parameters... arguments) const {
        launchWith(this->configuration, this->invoke, arguments...);
    }

    template <typename... Arguments>
        requires(sizeof...(Arguments) != sizeof...(Parameters))
    void operator()(Arguments... arguments) const {
        launchWith(this->configuration, this->invoke, arguments...);
    }
};

template <typename Invoke>
struct ConvertingLaunchOf {
    template <typename... Parameters>
    ConvertingLaunch<Invoke, Parameters...> operator()(void (*kernel)(Parameters...)) const;
};

/// `Probe` passes the kernel to its argument. That compiles only if the kernel has one signature.
template <typename Invoke, typename Probe>
struct Kernel {
    const char* name;
    int line;
    Invoke invoke;
    Probe probe;

    auto operator()(dim3 grid, dim3 block, size_t sharedBytes = 0, cudaStream_t = 0) const {
        const DeducingLaunch<Invoke> launch{
            {name, line, {grid.x, grid.y, grid.z}, {block.x, block.y, block.z}, sharedBytes}, invoke};
        if constexpr (requires { probe(ConvertingLaunchOf<Invoke>()); })
            return decltype(probe(ConvertingLaunchOf<Invoke>())){launch};
        else
            return launch;
    }
};

template <typename Invoke, typename Probe>
Kernel<Invoke, Probe> kernelOf(const char* name, int line, Invoke invoke, Probe probe) {
    return {name, line, invoke, probe};
}

} // namespace warpscope::emulator

#define WARPSCOPE_KERNEL(...)                                                                                \
    ::warpscope::emulator::kernelOf(                                                                         \
        #__VA_ARGS__, __LINE__,                                                                              \
        [&](auto&... warpscopeArguments) WARPSCOPE_UNCHECKED { __VA_ARGS__(warpscopeArguments...); },        \
        [&](auto warpscopeProbe) -> decltype(warpscopeProbe(__VA_ARGS__)) { __builtin_unreachable(); })

// A barrier does not wait for a thread that has returned, but it must not be passed by.
#define WARPSCOPE_RETURN                                                                                     \
    do {                                                                                                     \
        if (!__builtin_is_constant_evaluated())                                                              \
            ::warpscope::emulator::noteReturn();                                                             \
        return;                                                                                              \
    } while (false)
