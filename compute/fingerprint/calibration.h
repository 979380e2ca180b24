#pragma once

#include <vector>

// Ways to an index table, and what can be said of one.
namespace warpscope::fingerprint {

/// `points` values evenly spaced from `first` to `last`.
std::vector<double> evenlySpaced(double first, double last, int points);
/// The same curve with another number of entries, by straight lines between them. The ends stay.
std::vector<double> stretched(const std::vector<double>& curve, int points);
/// c₀ + c₁t + c₂t² + ... for t from 0 to 1.
std::vector<double> polynomialCurve(const std::vector<double>& coefficients, int points);

/// The index table that reads evenly spaced wavenumbers, from where each pixel lies on that axis. It runs the
/// way the pixels do. Throws InputError, naming the entry, unless the positions rise or fall throughout.
std::vector<double> indexTableFromPositions(const std::vector<double>& positions, int points);

/// The first entry that goes against the way from the first entry to the last, or −1.
int firstReversal(const std::vector<double>& curve);
/// How far each entry lies from the straight line through the ends.
std::vector<double> departureFromLine(const std::vector<double>& curve);

/// The polynomial of this order that comes closest to the values in weighted least squares, at their places.
std::vector<double> fittedCurve(const std::vector<double>& values, const std::vector<double>& weights,
                                int order);

} // namespace warpscope::fingerprint
