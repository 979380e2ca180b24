#pragma once

#include "compute/timing/comparison.h"

#include <QCoreApplication>
#include <QString>

namespace warpscope {

/// A comparison as it stands, and what can be said of it.
struct TimingReport {
    Q_DECLARE_TR_FUNCTIONS(TimingReport)

public:
    struct SpeedUp {
        enum class Outcome { Unmeasured, Faster, Slower, WithinNoise };

        Outcome outcome = Outcome::Unmeasured;
        double factor = 0;

        /// "41.2×", "1/240", "even" or a dash.
        QString text() const;
    };

    /// The plain reference, the tuned CPU code, and any GPU variants.
    std::vector<VariantTiming> variants;
    /// The share of the job that was timed.
    double share = 1;

    /// Whether every variant has enough samples to show a spread.
    bool isComplete() const;
    /// The fastest GPU variant, if any was timed.
    const VariantTiming* gpu() const;

    /// The GPU against the tuned CPU code; without a GPU, the tuned code against the plain.
    SpeedUp kernelSpeedUp() const;
    SpeedUp endToEndSpeedUp() const;

    /// Of all variants with the reference, once every one has been checked.
    std::optional<Agreement> agreement() const;
};

/// "0 of 4,096 values differ; largest error 0".
QString agreementText(const Agreement& agreement);

} // namespace warpscope
