#pragma once

#include "compute/mandelbrot/escape.h"
#include "compute/mandelbrot/wide.h"

#include <bit>

// Perturbation for deep zooms. All variants share this code, so their counts are identical.
// A pixel's orbit is z = Z + δ, where Z is one reference orbit computed in full precision. Then δ' = (2Z +
// δ)·δ + δc needs only the precision of δ. Real is double or Pair (double-float).
namespace warpscope::mandelbrot {

/// Bilinear approximation (BLA): while δ² is negligible, δ' = a·δ + b·δc replaces many steps. It is valid
/// while the exponents of δ and δc are below their limits, which do not depend on the view.
template <typename Real>
struct alignas(16) Skip {
    Wide<Real> a;
    Wide<Real> b;
    int deltaLimit;
    int offsetLimit;
};

/// Level 0 skips this many steps, and each level twice the one before.
inline constexpr int shortestSkipBits = 2;
inline constexpr int shortestSkip = 1 << shortestSkipBits;

/// The table index of the skip that starts at orbit index 1 + (block << shortestSkipBits). `block` is a
/// multiple of 2^level. The table is a binary tree, laid out by in-order traversal.
WARPSCOPE_HD int skipSlot(int block, int level) {
    return 2 * block + (1 << level) - 1;
}

WARPSCOPE_HD int highestBit(int positive) {
#ifdef __CUDA_ARCH__
    return 31 - __clz(positive);
#else
    return 31 - std::countl_zero(static_cast<unsigned>(positive));
#endif
}

template <typename Real>
struct alignas(16) OrbitPoint {
    Complex<Real> z;
};

/// The workload's inputs. δc of pixel (x, y) is (columns[x] + rows[y]) · 2^offsetExponent.
enum DeepInput { Columns, Rows, NarrowOrbit, WideOrbit, SkipRadii, Skips };

struct DeepJob {
    int width = 0;
    int height = 0;
    std::int64_t limit = 0;
    bool pairs = false;
    bool smooth = false;
    /// The last index of the reference orbit.
    int orbitEnd = 0;
    int offsetExponent = 0;
    /// The reference's c, with enough precision for smoothing.
    Complex<float> c;
};

/// A pixel's progress. δ has an extended exponent in the Wide state, and is an ordinary number in Narrow.
template <typename Real>
struct Pixel {
    enum class State : int { Wide, Narrow, Escaped, Bounded };

    /// In the Narrow state the exponent is 0, and the mantissa is not normalised.
    Wide<Real> delta;
    std::int64_t count = 0;
    int index = 0;
    State state = State::Wide;

    WARPSCOPE_HD bool isFinished() const { return state == State::Escaped || state == State::Bounded; }
};

template <typename Real>
class Perturbation {
public:
    using Lead = decltype(leading(Real()));
    using State = typename Pixel<Real>::State;

    Perturbation(const DeepJob& deepJob, const Step& step)
        : job(deepJob), columns(inputAs<Complex<Real>>(step, Columns)),
          rows(inputAs<Complex<Real>>(step, Rows)), narrowOrbit(inputAs<OrbitPoint<Real>>(step, NarrowOrbit)),
          wideOrbit(inputAs<Wide<Real>>(step, WideOrbit)), skipRadii(inputAs<Lead>(step, SkipRadii)),
          skips(inputAs<Skip<Real>>(step, Skips)), counts(step.outputs[0].data<std::int64_t>()),
          offsets(job.smooth ? step.outputs[1].data<float>() : nullptr),
          // Near −2 an orbit stays just outside the escape radius, too close for smoothing in float.
          escapeNorm(static_cast<Lead>(job.smooth ? 4.001 : 4)),
          // If δc is an ordinary number, anything that underflows is negligible beside it.
          leastExponent(job.offsetExponent > smallestNarrowExponent ? 2 * zeroExponent
                                                                    : smallestNarrowExponent),
          leastNorm(job.offsetExponent > smallestNarrowExponent
                        ? 0
                        : std::ldexp(Lead{1}, 2 * smallestNarrowExponent)) {}

    WARPSCOPE_HD Wide<Real> offsetOf(std::int64_t pixel) const {
        return Wide<Real>::of(columns[pixel % job.width] + rows[pixel / job.width], job.offsetExponent);
    }

    /// Iterates for about `budget` steps. The result does not depend on where it pauses.
    WARPSCOPE_HD void advance(Pixel<Real>& pixel, const Wide<Real>& offset, int budget) const {
        const Complex<Real> narrowOffset = offset.narrow();
        while (budget > 0 && !pixel.isFinished()) {
            budget = advanceWide(pixel, offset, budget);
            if (pixel.state == State::Narrow)
                budget = advanceNarrow(pixel, narrowOffset, budget);
        }
    }

    /// Takes BLA skips and single steps while the pixel is Wide. Returns the remaining budget.
    WARPSCOPE_HD int advanceWide(Pixel<Real>& pixel, const Wide<Real>& offset, int budget) const {
        for (; pixel.state == State::Wide && budget > 0; budget -= 4) {
            const bool skipped = skip(pixel, offset);
            if (!skipped) {
                Wide<Real> twice = wideOrbit[pixel.index];
                ++twice.exponent;
                pixel.delta = (twice + pixel.delta) * pixel.delta + offset;
                ++pixel.index;
                ++pixel.count;
            }
            // Even after a skip, |z| may be below |δ|.
            if (!isFarFromEvents(pixel) && escapeOrRebase(pixel))
                break;
            if (pixel.count == job.limit) {
                pixel.state = State::Bounded;
            } else if (!skipped && pixel.delta.exponent >= leastExponent &&
                       !maySkip(pixel.index, leadingNorm(pixel.delta.narrow()))) {
                pixel.delta = {pixel.delta.narrow(), 0};
                pixel.state = State::Narrow;
            }
        }
        return budget;
    }

    /// Takes single steps in ordinary numbers while the pixel is Narrow. Returns the remaining budget.
    WARPSCOPE_HD int advanceNarrow(Pixel<Real>& pixel, Complex<Real> offset, int budget) const {
        const int steps =
            job.limit - pixel.count < budget ? static_cast<int>(job.limit - pixel.count) : budget;
        Complex<Real> delta = pixel.delta.mantissa;
        int index = pixel.index;
        Complex<Real> reference = narrowOrbit[index].z;
        Complex<Real> z = reference + delta;
        int done = 0;
        for (bool goesOn = true; goesOn && done < steps; ++done) {
            delta = mulAdd(reference + z, delta, offset);
            reference = narrowOrbit[++index].z;
            z = reference + delta;
            const Lead norm = leadingNorm(z);
            Lead deltaNorm = leadingNorm(delta);
            if (norm > escapeNorm || norm < deltaNorm || index == job.orbitEnd) {
                delta = z;
                deltaNorm = norm;
                reference = {};
                index = 0;
            }
            goesOn = norm <= escapeNorm && deltaNorm >= leastNorm && !maySkip(index, deltaNorm);
        }
        leaveNarrow(pixel, delta, index, done);
        return budget - done;
    }

    /// Stores the result of some Narrow steps, and chooses the pixel's next state.
    WARPSCOPE_HD void leaveNarrow(Pixel<Real>& pixel, Complex<Real> delta, int index, int steps) const {
        pixel.delta.mantissa = delta;
        pixel.index = index;
        pixel.count += steps;
        const Lead deltaNorm = leadingNorm(delta);
        if (index == 0 && deltaNorm > escapeNorm) {
            pixel.state = State::Escaped;
        } else if (pixel.count == job.limit) {
            pixel.state = State::Bounded;
        } else if (deltaNorm < leastNorm || maySkip(index, deltaNorm)) {
            pixel.delta = Wide<Real>::of(delta);
            pixel.state = State::Wide;
        }
    }

    WARPSCOPE_HD void record(std::int64_t place, const Pixel<Real>& pixel) const {
        const bool escaped = pixel.state == State::Escaped;
        counts[place] = escaped ? pixel.count : neverEscapes;
        const auto roughly = [](Complex<Real> z) {
            return Complex<float>{static_cast<float>(leading(z.re)), static_cast<float>(leading(z.im))};
        };
        if (offsets)
            offsets[place] = escaped ? smoothingOffset(roughly(pixel.delta.mantissa),
                                                       job.c + roughly(offsetOf(place).narrow()))
                                     : 0;
    }

    /// Below this exponent a squared norm, or a Pair's low part after one more step, would underflow.
    static constexpr int smallestNarrowExponent = std::is_same_v<Real, Pair> ? -40 : -400;

    DeepJob job;
    const Complex<Real>* columns;
    const Complex<Real>* rows;
    const OrbitPoint<Real>* narrowOrbit;
    const Wide<Real>* wideOrbit;
    /// For each orbit index, the squared validity radius: a skip can start there if |δ|² is below it.
    const Lead* skipRadii;
    const Skip<Real>* skips;
    std::int64_t* counts;
    float* offsets;
    Lead escapeNorm;
    int leastExponent;
    Lead leastNorm;

private:
    template <typename T>
    static const T* inputAs(const Step& step, DeepInput input) {
        return reinterpret_cast<const T*>(step.inputs[input].bytes());
    }

    WARPSCOPE_HD bool maySkip(int index, Lead deltaNorm) const { return deltaNorm < skipRadii[index]; }

    // Neither rebasing nor escape is possible: δ is much smaller than Z, and Z is well inside the radius.
    WARPSCOPE_HD bool isFarFromEvents(const Pixel<Real>& pixel) const {
        const Wide<Real>& reference = wideOrbit[pixel.index];
        const bool inside =
            reference.exponent < 0 ||
            (reference.exponent == 0 && leadingNorm(reference.mantissa) < static_cast<Lead>(3.99));
        return inside && pixel.delta.exponent < reference.exponent - 12 && pixel.index != job.orbitEnd;
    }

    /// Rebasing restarts the reference orbit with δ = z, which avoids glitches. Returns whether z escaped.
    WARPSCOPE_HD bool escapeOrRebase(Pixel<Real>& pixel) const {
        const Wide<Real> z = wideOrbit[pixel.index] + pixel.delta;
        if (z.exponent >= 0 && leadingNorm(z.narrow()) > escapeNorm) {
            pixel.delta = {z.narrow(), 0};
            pixel.state = State::Escaped;
        } else if (pixel.index == job.orbitEnd || z.isSmallerThan(pixel.delta)) {
            pixel.delta = z;
            pixel.index = 0;
        }
        return pixel.state == State::Escaped;
    }

    // Takes the longest valid skip that passes neither the iteration limit nor the orbit's end.
    WARPSCOPE_HD bool skip(Pixel<Real>& pixel, const Wide<Real>& offset) const {
        if (pixel.index % shortestSkip != 1)
            return false;
        const int block = pixel.index >> shortestSkipBits;
        const std::int64_t toLimit = job.limit - pixel.count;
        const int room =
            toLimit < job.orbitEnd - pixel.index ? static_cast<int>(toLimit) : job.orbitEnd - pixel.index;
        const auto holds = [&](int level) {
            const Skip<Real>& tried = skips[skipSlot(block, level)];
            return pixel.delta.exponent < tried.deltaLimit && offset.exponent < tried.offsetLimit;
        };
        if (room < shortestSkip || !holds(0))
            return false;
        int level = highestBit(room >> shortestSkipBits);
        if (block != 0 && highestBit(block & -block) < level)
            level = highestBit(block & -block);
        while (!holds(level))
            --level;
        const Skip<Real>& found = skips[skipSlot(block, level)];
        pixel.delta = Wide<Real>::sumOfProducts(found.a, pixel.delta, found.b, offset);
        pixel.index += shortestSkip << level;
        pixel.count += shortestSkip << level;
        return true;
    }
};

/// Calls `function` with a zero of the job's number type.
template <typename Function>
auto visitReal(const DeepJob& job, const Function& function) {
    return job.pairs ? function(Pair()) : function(0.0);
}

/// Pixels [first, last) in row order, one at a time.
void followPixelsPlainly(const DeepJob& job, const Step& step, std::int64_t first, std::int64_t last);

Program plainPerturbation(const DeepJob& job);
Program tunedPerturbation(const DeepJob& job);
Program cudaPerturbation(const DeepJob& job, const Stream& stream);
std::vector<Variant> perturbationVariants(const DeepJob& job);

} // namespace warpscope::mandelbrot
