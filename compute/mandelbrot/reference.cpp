#include "compute/mandelbrot/reference.h"

#include "compute/core/duration.h"
#include "compute/mandelbrot/skip_table.h"

namespace warpscope::mandelbrot {
namespace {

// A reference that is 2^n view heights away loses n bits of δc, and its skips get shorter. This limits n.
constexpr int farthestOctaves = 8;
// Extra precision, so that zooming in a little does not need a new orbit.
constexpr long spareBits = 64;

} // namespace

class ReferenceCache::Orbit {
public:
    explicit Orbit(const Place& place)
        : m_c{place.centre.re.withBits(place.bits() + spareBits),
              place.centre.im.withBits(place.bits() + spareBits)},
          m_orbit(m_c), m_points(1) {}

    // An orbit with far too much precision is still correct, but slow to extend.
    bool serves(const Place& place, std::int64_t limit) const {
        const bool precise = m_c.re.bits() >= place.bits() &&
                             (m_c.re.bits() < 2 * place.bits() + 256 || isEnough(place, limit));
        return precise && place.offsetOf(m_c).exponent < farthestOctaves;
    }

    void extend(const Place& place, std::int64_t limit, const Progress& progress, std::int64_t& stepsTaken) {
        const int stepsPerCheck = static_cast<int>(std::max(1L, 200'000 / m_c.re.bits()));
        for (Stopwatch sinceReport; !isEnough(place, limit); ++stepsTaken) {
            if (end() == longestOrbit)
                throw InputError(
                    "the orbit of the view's centre neither escapes nor repeats in " +
                    std::to_string(longestOrbit) +
                    " steps, the most that are kept; lower the iteration limit or move the centre");
            if (end() % stepsPerCheck == 0) {
                throwIfCancelled(progress.stop);
                if (sinceReport.elapsed() > std::chrono::milliseconds(100)) {
                    progress.report(end() / static_cast<double>(std::min<std::int64_t>(limit, longestOrbit)));
                    sinceReport = {};
                }
            }
            step();
        }
    }

    Reference reference(const Place& place, bool pairs, const std::stop_token& stop) {
        Reference& kept = m_references[pairs];
        if (kept.end != end())
            kept = {m_c, end(), 0, makeTables(m_points, pairs, stop)};
        kept.period = hasReturned(place) ? end() : 0;
        return kept;
    }

private:
    int end() const { return static_cast<int>(m_points.size()) - 1; }

    void step() {
        Wide<double> twice = m_points.back();
        ++twice.exponent;
        m_derivative = twice * m_derivative + Wide<double>::of({1, 0});
        // An error here equals an error in c divided by the derivative, so fewer bits suffice as it grows.
        const long needed = std::clamp(m_c.re.bits() - m_derivative.exponent, 128L, m_c.re.bits());
        m_orbit.setBits(divideRoundingUp(needed, 64L) * 64);
        m_orbit.step();
        m_points.push_back(toWide(m_orbit.z()));
    }

    // Whether Z is back near zero: no larger than δ within a small part of the view. Rebasing here loses no
    // precision, so the orbit can end.
    bool hasReturned(const Place& place) const {
        return end() > 0 && m_points.back().exponent < -4 &&
               m_points.back().exponent - m_derivative.exponent < place.log2Height() - 6;
    }

    bool isEnough(const Place& place, std::int64_t limit) const {
        return end() >= limit || leadingNorm(m_points.back().narrow()) > 4.5 || hasReturned(place);
    }

    BigComplex m_c;
    BigOrbit m_orbit;
    std::vector<Wide<double>> m_points;
    /// dZ/dc at the last point.
    Wide<double> m_derivative;
    /// One with tables in doubles, and one in double-floats.
    Reference m_references[2];
};

ReferenceCache::ReferenceCache() = default;
ReferenceCache::~ReferenceCache() = default;

Reference ReferenceCache::get(const Place& place, std::int64_t limit, bool pairs, const Progress& progress) {
    constexpr std::size_t orbitsKept = 2;
    std::unique_lock lock(m_mutex, std::defer_lock);
    // Uses the system clock, because GCC 12's ThreadSanitizer misses a lock that waits on the steady clock.
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(10)))
        throwIfCancelled(progress.stop);
    const auto found =
        std::ranges::find_if(m_orbits, [&](const auto& orbit) { return orbit->serves(place, limit); });
    if (found == m_orbits.end())
        m_orbits.push_front(std::make_unique<Orbit>(place));
    else
        std::rotate(m_orbits.begin(), found, found + 1);
    m_orbits.resize(std::min(m_orbits.size(), orbitsKept));
    m_orbits.front()->extend(place, limit, progress, m_stepsTaken);
    return m_orbits.front()->reference(place, pairs, progress.stop);
}

} // namespace warpscope::mandelbrot
