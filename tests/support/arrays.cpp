#include "tests/support/arrays.h"

#include "compute/timing/run.h"

#include <QScopeGuard>

#include <hwy/targets.h>
#include <numeric>

#include <cmath>
#include <cstring>

namespace warpscope::test {

Array Dice::integers(const Layout& layout, int low, int high) {
    Array array(layout);
    visitElementType(layout.type, [&]<typename T>(T) {
        for (T& value : array.values<T>())
            value = static_cast<T>(between(low, high));
    });
    return array;
}

QString firstDifference(const Array& expected, const Array& actual, double tolerance) {
    const auto describe = [](const Array& array) {
        return shapeText(array.shape()) + ' ' + typeName(array.type());
    };
    if (actual.isNull() || expected.layout() != actual.layout())
        return QString::fromStdString("expected " + describe(expected) + ", not " + describe(actual));
    const int size = byteSize(expected.type());
    for (std::int64_t i = 0; i < expected.count(); ++i) {
        if (std::memcmp(expected.bytes() + i * size, actual.bytes() + i * size, size) == 0)
            continue;
        if (tolerance > 0 && std::abs(expected.at(i) - actual.at(i)) <= tolerance)
            continue;
        return QString("element %1 of %2 is %3, not %4")
            .arg(i)
            .arg(describe(expected).c_str())
            .arg(actual.at(i), 0, 'g', 9)
            .arg(expected.at(i), 0, 'g', 9);
    }
    return {};
}

double shareRestored(const Array& turns, const Array& starts, int width) {
    std::vector<int> rows(width);
    for (std::int64_t y = 0; y < turns.count(); ++y)
        ++rows[static_cast<int>(turns.at(y) + starts.at(y)) % width];
    return std::ranges::max(rows) / static_cast<double>(turns.count());
}

double correlation(const std::vector<double>& first, const std::vector<double>& second) {
    const auto covariance = [](const std::vector<double>& a, const std::vector<double>& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0) - std::reduce(a.begin(), a.end()) *
                                                                            std::reduce(b.begin(), b.end()) /
                                                                            static_cast<double>(a.size());
    };
    return covariance(first, second) / std::sqrt(covariance(first, first) * covariance(second, second));
}

std::vector<Outcome> everyOutcome(const Workload& workload, Processor processor) {
    std::vector<Outcome> outcomes;
    const auto runOnce = [&](const Variant& variant, const QString& name) {
        UploadCache uploads(processor == Processor::Gpu ? Stream(Stream::Priority::Background) : Stream());
        Run run(workload, variant, &uploads);
        run.poison(0xCD);
        run.execute();
        Outcome& outcome = outcomes.emplace_back(Outcome{name});
        for (const Array& output : run.outputs())
            outcome.outputs.push_back(toHost(output));
    };
    const std::int64_t vectorSets =
        hwy::SupportedTargets() & (HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_STATIC_TARGET);
    const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
    for (const Variant& variant : workload.allVariants()) {
        if (variant.processor != processor || variant.isWrongOnPurpose)
            continue;
        if (processor == Processor::Gpu || variant.role == VariantRole::PlainCpu) {
            runOnce(variant, variant.name.c_str());
            continue;
        }
        for (std::int64_t rest = vectorSets; rest != 0; rest &= rest - 1) {
            hwy::SetSupportedTargetsForTest(rest & -rest);
            runOnce(variant, QString("%1 (%2)").arg(variant.name.c_str(), hwy::TargetName(rest & -rest)));
        }
    }
    if (outcomes.empty())
        qFatal("the workload has no variant for this processor");
    return outcomes;
}

QString firstWrongOutcome(const Workload& workload, Processor processor, const std::vector<Array>& expected,
                          double tolerance) {
    for (const Outcome& outcome : everyOutcome(workload, processor)) {
        for (std::size_t i = 0; i < expected.size(); ++i) {
            if (const QString difference = firstDifference(expected[i], outcome.outputs.at(i), tolerance);
                !difference.isEmpty())
                return QString("%1, %2: %3")
                    .arg(outcome.variant, workload.outputs[i].name.c_str(), difference);
        }
    }
    return {};
}

} // namespace warpscope::test
