#pragma once

#include <cstdint>

// The workbench runs a user's CUDA file, whose host function `solve` has one of four signatures.
// problem.h makes the arguments and the right answer. Two programs call `solve`, each in a process of its
// own: emulator/ on the CPU, where the file is compiled against headers/, and gpu/ on the GPU. protocol.h has
// the files that they read and write.
namespace warpscope::workbench {

enum class Signature { Pool, Rows, Resampling, Escape };

inline constexpr int signatureCount = 4;

/// The declaration that a file must match.
inline const char* declarationOf(Signature signature) {
    constexpr const char* declarations[] = {
        "extern \"C\" void solve(const float* input, float* output, int planes, int height, int width, "
        "int outHeight, int outWidth, int kernel, int stride)",
        "extern \"C\" void solve(const unsigned char* input, unsigned char* output, int height, int width, "
        "int marker)",
        "extern \"C\" void solve(const unsigned short* spectra, const float* table, float* output, int "
        "lines, "
        "int samples, int cropStart, int cropWidth, int points)",
        "extern \"C\" void solve(int* counts, int width, int height, double left, double top, double step, "
        "int limit)"};
    return declarations[static_cast<int>(signature)];
}

/// The arguments of `solve`: its arrays, of which the last is the output, and then its numbers.
struct Call {
    static constexpr int mostArrays = 3;

    Signature signature = Signature::Pool;
    int arrayCount = 0;
    std::int64_t arrayBytes[mostArrays] = {};
    int outputElementBytes = 1;
    double numbers[8] = {};

    int output() const { return arrayCount - 1; }

    void operator()(void* solve, void* const* arrays) const {
        const auto call = [&](auto... arguments) {
            reinterpret_cast<void (*)(decltype(arguments)...)>(solve)(arguments...);
        };
        const auto n = [&](int index) { return static_cast<int>(numbers[index]); };
        switch (signature) {
        case Signature::Pool:
            return call(arrays[0], arrays[1], n(0), n(1), n(2), n(3), n(4), n(5), n(6));
        case Signature::Rows:
            return call(arrays[0], arrays[1], n(0), n(1), n(2));
        case Signature::Resampling:
            return call(arrays[0], arrays[1], arrays[2], n(0), n(1), n(2), n(3), n(4));
        case Signature::Escape:
            return call(arrays[0], n(0), n(1), numbers[2], numbers[3], numbers[4], n(5));
        }
    }
};

} // namespace warpscope::workbench
