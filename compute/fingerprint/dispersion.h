#pragma once

#include "compute/fingerprint/fingerprint.h"

namespace warpscope::fingerprint {

/// φ = quadratic·u² + cubic·u³ radians, for u from −1 to 1. About the middle, neither moves the picture.
struct DispersionTerms {
    double quadratic = 0;
    double cubic = 0;
};

/// Adds the terms to the options' dispersion.
void addDispersion(Options& options, const DispersionTerms& terms);

/// Finds the terms to add that make an ordinary frame's B-scan sharpest, by mean(I²)/mean(I)² of its power.
DispersionTerms tuneDispersion(const Array& frame, const Options& options, const std::stop_token& stop = {});

} // namespace warpscope::fingerprint
