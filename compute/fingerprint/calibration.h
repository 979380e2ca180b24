#pragma once

#include <vector>

// Builds and checks index tables, which say where to resample a line to make it linear in wavenumber.
namespace warpscope::fingerprint {

/// `points` values evenly spaced from `first` to `last`.
std::vector<double> evenlySpaced(double first, double last, int points);
/// Resamples a curve to `points` entries by linear interpolation. The end points stay the same.
std::vector<double> stretched(const std::vector<double>& curve, int points);
/// c₀ + c₁t + c₂t² + ... for t from 0 to 1.
std::vector<double> polynomialCurve(const std::vector<double>& coefficients, int points);

/// The index table for evenly spaced wavenumbers, from each pixel's position on that axis, in the pixels'
/// order. Throws InputError, naming the entry, unless the positions are strictly monotonic.
std::vector<double> indexTableFromPositions(const std::vector<double>& positions, int points);

/// The first entry at which the curve is not monotonic, or −1.
int firstReversal(const std::vector<double>& curve);
/// How far each entry lies from the straight line through the ends.
std::vector<double> departureFromLine(const std::vector<double>& curve);

/// Fits a polynomial of this order by weighted least squares, and evaluates it at each entry.
std::vector<double> fittedCurve(const std::vector<double>& values, const std::vector<double>& weights,
                                int order);

} // namespace warpscope::fingerprint
