#pragma once

#include "compute/core/array.h"
#include "compute/core/progress.h"
#include "compute/mandelbrot/place.h"

#include <deque>
#include <mutex>

namespace warpscope::mandelbrot {

inline constexpr int longestOrbit = 1 << 25;

/// A reference orbit with its table of skips, ready to be a workload's inputs.
struct Reference {
    BigComplex c;
    int end = 0;
    /// Not 0 where it ends by coming back to about zero.
    int period = 0;
    /// NarrowOrbit to Skips of DeepInput.
    std::vector<Array> tables;
};

/// Keeps reference orbits as a view moves. One that was cancelled goes on where it stopped. Any thread may
/// use it.
class ReferenceCache {
public:
    ReferenceCache();
    ~ReferenceCache();

    /// One that serves this view for this many iterations, in doubles or in pairs of floats.
    Reference get(const Place& place, std::int64_t limit, bool pairs, const Progress& progress);
    /// The full-precision steps taken so far.
    std::int64_t stepsTaken() const { return m_stepsTaken; }

private:
    class Orbit;

    std::timed_mutex m_mutex;
    std::deque<std::unique_ptr<Orbit>> m_orbits;
    std::int64_t m_stepsTaken = 0;
};

} // namespace warpscope::mandelbrot
