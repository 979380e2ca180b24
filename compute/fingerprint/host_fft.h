#pragma once

#include "compute/core/array.h"

struct fftwf_plan_s;

namespace warpscope::fingerprint {

/// The unscaled forward transform of one line, by FFTW. Many threads may use one at once.
class HostFft {
public:
    HostFft(int points, bool complexLine);

    /// A thread's own buffers, aligned as the plan needs them.
    struct Buffers {
        /// Floats; a complex value is its real and then its imaginary part.
        Array line;
        /// Complex. A real line has only the first points/2 + 1 values.
        Array spectrum;
    };
    Buffers makeBuffers() const;

    void transform(const Buffers& buffers) const;

private:
    int m_points;
    bool m_complexLine;
    std::shared_ptr<fftwf_plan_s> m_plan;
};

} // namespace warpscope::fingerprint
