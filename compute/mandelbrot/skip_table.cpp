#include "compute/mandelbrot/skip_table.h"

#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/mandelbrot/perturbation.h"

namespace warpscope::mandelbrot {
namespace {

// δ² is left out of a step while |δ| < |Z| · 2^−errorBits.
constexpr int errorBits = 32;

using WideDouble = Wide<double>;

/// A bilinear approximation while the table is being built. Its limits are base-2 logarithms.
struct Approximation {
    WideDouble a;
    WideDouble b;
    double deltaLimit = 0;
    double offsetLimit = 0;
};

// Near the escape radius, δ must also be too small to make z escape.
Approximation singleStep(WideDouble z) {
    const double margin = 4 - leadingNorm(z.narrow());
    double limit = margin < 0 ? zeroExponent : log2Size(z) - errorBits;
    if (margin < 1e-6)
        limit = std::min(limit, std::log2(std::max(margin, 0x1p-52)) - 4);
    ++z.exponent;
    return {z, WideDouble::of({1, 0}), limit, -zeroExponent};
}

// Merges two approximations. The second starts from a·δ + b·δc, so its limit applies to both terms.
Approximation joined(const Approximation& first, const Approximation& second) {
    if (first.deltaLimit <= zeroExponent / 4.0 || second.deltaLimit <= zeroExponent / 4.0)
        return {{}, {}, zeroExponent, zeroExponent};
    return {second.a * first.a, second.a * first.b + second.b,
            std::min(first.deltaLimit, second.deltaLimit - log2Size(first.a)),
            std::min({first.offsetLimit, second.offsetLimit, second.deltaLimit - log2Size(first.b)})};
}

template <typename Real>
Wide<Real> converted(const WideDouble& z) {
    return {{fromDouble<Real>(z.mantissa.re), fromDouble<Real>(z.mantissa.im)}, z.exponent};
}

template <typename T>
Array tableOf(std::int64_t count) {
    return {ElementType::UInt8, {count * std::int64_t{sizeof(T)}}};
}

template <typename Real>
std::vector<Array> tablesIn(const std::vector<WideDouble>& orbit, const std::stop_token& stop) {
    using Lead = typename Perturbation<Real>::Lead;
    const std::int64_t count = std::ssize(orbit);
    const std::int64_t blocks = std::max<std::int64_t>(0, count - 2) / shortestSkip;
    std::vector tables{tableOf<OrbitPoint<Real>>(count), tableOf<Wide<Real>>(count), tableOf<Lead>(count),
                       tableOf<Skip<Real>>(2 * blocks + 1)};
    auto* narrow = reinterpret_cast<OrbitPoint<Real>*>(tables[0].bytes());
    auto* wide = reinterpret_cast<Wide<Real>*>(tables[1].bytes());
    auto* skipRadii = reinterpret_cast<Lead*>(tables[2].bytes());
    auto* skips = reinterpret_cast<Skip<Real>*>(tables[3].bytes());
    const auto forEach = [&](std::int64_t items, const auto& body) {
        parallelFor(items, 2048, [&](std::int64_t first, std::int64_t last) {
            for (std::int64_t i = first; i < last; ++i) {
                if (i % 2048 == 0)
                    throwIfCancelled(stop);
                body(i);
            }
        });
    };
    forEach(count, [&](std::int64_t i) {
        wide[i] = converted<Real>(orbit[i]);
        narrow[i] = {wide[i].narrow()};
        skipRadii[i] = 0;
    });

    std::vector<Approximation> merged(blocks);
    const auto store = [&](std::int64_t block, int level) {
        const Approximation& bla = merged[block];
        const auto whole = [](double limit) {
            return static_cast<int>(std::floor(std::max<double>(limit, zeroExponent)));
        };
        skips[skipSlot(static_cast<int>(block), level)] = {converted<Real>(bla.a), converted<Real>(bla.b),
                                                           whole(bla.deltaLimit), whole(bla.offsetLimit)};
    };
    forEach(blocks, [&](std::int64_t block) {
        const std::int64_t start = 1 + block * shortestSkip;
        merged[block] = singleStep(orbit[start]);
        for (int i = 1; i < shortestSkip; ++i)
            merged[block] = joined(merged[block], singleStep(orbit[start + i]));
        store(block, 0);
        skipRadii[start] =
            static_cast<Lead>(scaled(1.0, 2 * skips[skipSlot(static_cast<int>(block), 0)].deltaLimit));
    });
    for (int level = 1; blocks >> level > 0; ++level) {
        forEach(blocks >> level, [&](std::int64_t i) {
            const std::int64_t block = i << level;
            merged[block] = joined(merged[block], merged[block + (1 << (level - 1))]);
            store(block, level);
        });
    }
    return tables;
}

} // namespace

std::vector<Array> makeTables(const std::vector<Wide<double>>& orbit, bool pairs,
                              const std::stop_token& stop) {
    return pairs ? tablesIn<Pair>(orbit, stop) : tablesIn<double>(orbit, stop);
}

} // namespace warpscope::mandelbrot
