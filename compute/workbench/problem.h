#pragma once

#include "compute/core/workload.h"
#include "compute/fingerprint/fingerprint.h"
#include "compute/workbench/signature.h"

namespace warpscope::workbench {

/// A job for a user's `solve`, and the same job for our own variants.
struct Problem {
    Signature signature = Signature::Pool;
    /// The arguments, in host memory.
    std::vector<Array> inputs;
    Layout output;
    std::vector<double> numbers;
    /// Its output 0 is the right answer, and has the tolerance. That answer may have a wider type.
    Workload workload;

    Call call() const;
};

// These throw InputError for a job that the signature's ints cannot describe.

/// `planes` is float32, and is pooled over its last two axes.
Problem poolProblem(const Array& planes, int kernel, int stride, bool ceil);
/// `image` is H×W bytes.
Problem rowsProblem(const Array& image, int marker);
/// `spectra` is uint16, with samples along its last axis. The table is rounded to floats.
Problem resamplingProblem(const Array& spectra, fingerprint::Crop crop, const std::vector<double>& table);

struct EscapeGrid {
    int width = 0;
    int height = 0;
    double left = 0;
    double top = 0;
    double step = 0;
    int limit = 0;
};
Problem escapeProblem(const EscapeGrid& grid);

/// A small, awkward input.
struct Trial {
    const char* title;
    Problem problem;
};

/// Where they can, the trials keep the options of `like`, so that most test only one thing.
std::vector<Trial> trialsFor(const Problem& like);

} // namespace warpscope::workbench
