#pragma once

#include "compute/core/workload.h"
#include "tests/support/suite.h"

#include <random>

namespace warpscope::test {

/// Seeded, so that a failure repeats.
class Dice {
public:
    explicit Dice(unsigned seed) : m_runner(seed) {}

    /// Both ends included.
    int between(int low, int high) { return std::uniform_int_distribution(low, high)(m_runner); }
    double real(double low, double high) { return std::uniform_real_distribution(low, high)(m_runner); }
    bool oneIn(int count) { return between(1, count) == 1; }
    /// Whole numbers, converted to the layout's type.
    Array integers(const Layout& layout, int low, int high);

private:
    std::mt19937 m_runner;
};

template <typename T>
Array arrayOf(const Shape& shape, const std::vector<T>& values) {
    return Array::from(values).reshaped(shape);
}

/// Empty if layout and values match: bit for bit, or within `tolerance` if that is positive.
QString firstDifference(const Array& expected, const Array& actual, double tolerance = 0);

/// Pearson's.
double correlation(const std::vector<double>& first, const std::vector<double>& second);

/// The share of rows, each rotated left by its turn, that `starts` undo up to one common shift.
double shareRestored(const Array& turns, const Array& starts, int width);

struct Outcome {
    QString variant;
    /// In host memory.
    std::vector<Array> outputs;
};

/// Runs each of the processor's variants and honest rungs into poisoned outputs; tuned CPU code once for each
/// vector set.
std::vector<Outcome> everyOutcome(const Workload& workload, Processor processor);
/// Empty if every outcome starts with the `expected` outputs.
QString firstWrongOutcome(const Workload& workload, Processor processor, const std::vector<Array>& expected,
                          double tolerance = 0);

} // namespace warpscope::test
