#pragma once

#include "compute/mandelbrot/mandelbrot.h"
#include "compute/mandelbrot/reference.h"

namespace warpscope::mandelbrot {

/// The pixels to compute: some rows of a picture.
struct Raster {
    int width = 0;
    int height = 0;
    int firstRow = 0;
    /// All of them, if 0.
    int rowCount = 0;

    int rows() const { return rowCount > 0 ? rowCount : height; }
    /// A pixel's centre on screen (right, up), in view heights.
    double acrossAt(double x) const { return (x + 0.5 - width / 2.0) / height; }
    double upAt(double y) const { return (height / 2.0 - y - 0.5) / height; }
};

enum class Arithmetic { Float, Double, PerturbedPairs, PerturbedDouble };

/// What a view this many pixels high needs, if it is to be done in floats or in doubles.
Arithmetic arithmeticFor(const Place& place, int height, const EscapeOptions& options);
/// Floats where they are enough, and throughout on a card whose doubles are many times slower. The ratio is
/// asked for only where it matters.
Numbers automaticNumbers(const Place& place, int height, const std::function<double()>& floatToDoubleRatio);

/// Output 0 (int64, rows × width) is the first n with |zₙ| > 2, or −1. With `smooth`, output 1 (float32) is
/// what to add to n for a value without steps. This call computes the reference orbit, which is the
/// workload's serial stage.
Workload viewWorkload(const Place& place, const Raster& raster, const EscapeOptions& options,
                      ReferenceCache& references, const Progress& progress = {});

} // namespace warpscope::mandelbrot
