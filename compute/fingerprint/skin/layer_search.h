#pragma once

#include "compute/fingerprint/skin/evidence.h"
#include "compute/fingerprint/skin/findings.h"

// The layer search, shared by all variants. Given the same B-scan, they agree bit for bit.
//
// Each stage is written for a Team: one CPU thread, a warp (for one item) or a block (for the whole frame).
// Every member of a team runs the stage, and they share the work of these calls, each of which ends in a
// barrier:
//   forEach(count, work)         calls work(0) to work(count − 1)
//   scan(values, count, combine) an inclusive prefix scan in place; for an item
//   floatSum(count, valueAt)     adds 32 interleaved partial sums pairwise; for an item
//   sum(count, valueAt)          of integers; for a frame
//   firstLargest(count, valueAt) the position of the maximum; for a frame
//   viterbi(trellis)             for a frame
namespace warpscope::fingerprint {

template <template <typename> typename Wrapped, typename Runner>
void followLayers(const Runner& run, const LayerJob& job) {
    run.template each<Wrapped<ScoreSurface>>(job.columns);
    run.template once<Wrapped<FollowSurface>>();
    run.template each<Wrapped<MeasureRise>>(job.sampledColumns);
    run.template once<Wrapped<EstimateThickness>>();
    run.template each<Wrapped<ScoreJunction>>(job.columns);
    run.template once<Wrapped<FollowJunction>>();
    run.template once<Wrapped<JudgeColumns>>();
}

/// `run` has findQuantiles(), each<Stage>(items) and once<Stage>().
template <typename Runner>
void searchLayers(const Runner& run, const LayerJob& job) {
    run.findQuantiles();
    run.template each<NormaliseColumn>(job.columns);
    run.template each<MeasureStreaks>(divideRoundingUp(job.depths, MeasureStreaks::depthsPerItem));

    run.template each<ScoreGlass<0>>(job.sampledColumns);
    run.template once<FitGlass<0>>();
    run.template each<ScoreGlass<1>>(job.sampledColumns);
    run.template once<FitGlass<1>>();
    run.template once<MeasureContact>();

    followLayers<std::type_identity_t>(run, job);
    run.template once<ReconsiderGlass>();
    followLayers<Again>(run, job);

    run.template each<ReportLine>(job.lines);
}

Program plainLayers(const LayerJob& job);
Program tunedLayers(const LayerJob& job);
Program cudaLayers(const LayerJob& job, const Stream& stream);

} // namespace warpscope::fingerprint
