#pragma once

#include "compute/fingerprint/fingerprint.h"

namespace warpscope::fingerprint {

/// How many neighbouring samples an interpolation reads.
int tapsOf(Interpolation interpolation);

/// Output j is p[i] + Σ shares[(t − 1)·M + j] · (p[i + t] − p[i]) over the taps t from 1, where i = first[j].
/// No tap lies outside the line.
struct Taps {
    std::vector<std::int32_t> first;
    std::vector<float> shares;
};

/// `table` must have passed checkTable().
Taps planTaps(const std::vector<double>& table, int width, Interpolation interpolation);

std::vector<double> windowWeights(Window window, int points);

/// One cropped line, resampled by the options' table and interpolation.
std::vector<double> resampleLine(const std::vector<double>& cropped, const Options& options);

} // namespace warpscope::fingerprint
