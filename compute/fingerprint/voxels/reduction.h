#pragma once

#include "compute/core/host_device.h"
#include "compute/core/workload.h"

#include <cmath>

// Averages blocks of a B-scan's values: repeated lines and frames into one B-scan, or a B-scan into voxels.
namespace warpscope::fingerprint {

struct Reduction {
    /// The input holds this many B-scans, one after another.
    int repeats = 1;
    /// The size of a block. What is left over at the end is dropped.
    int lineStep = 1;
    int depthStep = 1;
    /// The values are decibels, and their amplitudes are averaged.
    bool inDecibels = false;
    /// For voxels: the output is bytes that run from `range.low` to `range.high`, which may be the smaller.
    bool toBytes = false;
    ValueRange range;
    bool reversesDepth = false;
};

/// `bscans` is uint16 or float32, with the depths last. Output 0 is lines × depths.
Workload reductionWorkload(const Array& bscans, const Reduction& reduction);

struct ReductionJob : Reduction {
    ElementType type;
    int inputLines;
    int inputDepths;
    int lines = inputLines / lineStep;
    int depths = inputDepths / depthStep;
    float share = 1.0F / static_cast<float>(repeats * lineStep * depthStep);
    float low = static_cast<float>(range.low);
    float bytesPerUnit = range.high == range.low ? 0 : static_cast<float>(256 / (range.high - range.low));

    static constexpr float nepersPerDecibel = 0.11512925F;
    static constexpr float silence = -300;

    /// The first value of one of the input lines that make an output line.
    WARPSCOPE_HD std::int64_t startOf(int line, int part) const {
        return (std::int64_t{part / lineStep} * inputLines + line * lineStep + part % lineStep) * inputDepths;
    }

    WARPSCOPE_HD std::uint8_t byteOf(float mean) const {
        const float level = (mean - low) * bytesPerUnit;
        return static_cast<std::uint8_t>(static_cast<int>(level > 0 ? (level < 255 ? level : 255) : 0));
    }

    template <typename T>
    WARPSCOPE_HD void reduce(const T* input, void* output, int line, int depth) const {
        const int first = (reversesDepth ? inputDepths - (depth + 1) * depthStep : depth * depthStep);
        float sum = 0;
        for (int z = first; z < first + depthStep; ++z) {
            float across = 0;
            for (int part = 0; part < repeats * lineStep; ++part) {
                const float value = input[startOf(line, part) + z];
                across += inDecibels ? expf((value > silence ? value : silence) * nepersPerDecibel) : value;
            }
            sum += across;
        }
        const float mean = inDecibels ? logf(sum * share) / nepersPerDecibel : sum * share;
        const std::int64_t index = std::int64_t{line} * depths + depth;
        if (toBytes)
            static_cast<std::uint8_t*>(output)[index] = byteOf(mean);
        else
            static_cast<float*>(output)[index] = mean;
    }

    /// Calls `function` with the input's elements.
    template <typename Function>
    void visitInput(const Step& step, const Function& function) const {
        if (type == ElementType::UInt16)
            function(step.inputs[0].data<std::uint16_t>());
        else
            function(step.inputs[0].data<float>());
    }
};

Program tunedReduction(const ReductionJob& job);
Program cudaReduction(const ReductionJob& job, const Stream& stream);

} // namespace warpscope::fingerprint
