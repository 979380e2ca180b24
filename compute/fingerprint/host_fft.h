#pragma once

#include "compute/core/array.h"

struct fftwf_plan_s;

namespace warpscope::fingerprint {

/// The unscaled forward transform of one real line, by FFTW. Many threads may use one at once.
class HostFft {
public:
    explicit HostFft(int points);

    /// A thread's own buffers, aligned as the plan needs them.
    struct Buffers {
        Array line;
        /// points/2 + 1 pairs of real and imaginary parts.
        Array spectrum;
    };
    Buffers makeBuffers() const;

    void transform(const Buffers& buffers) const;

private:
    int m_points;
    std::shared_ptr<fftwf_plan_s> m_plan;
};

} // namespace warpscope::fingerprint
