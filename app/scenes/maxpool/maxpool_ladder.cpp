#include "app/scenes/maxpool/maxpool_ladder.h"

namespace warpscope {

std::vector<Rung> maxpoolLadder() {
    return {
        plainRung("maxpool/geometry.h", "WARPSCOPE_HD Winner<T> poolWindow"),
        tunedCpuRung(QObject::tr("Rows and columns are pooled apart, in vectors, on every core."),
                     "maxpool/pool_tuned.cpp", "HWY_BEFORE_NAMESPACE"),
        learnerRung("thread-a-plane", QObject::tr("A thread a plane"),
                    QObject::tr("The outermost loop becomes the threads. A colour image has three planes, so "
                                "three threads work while the rest of the GPU idles."),
                    "maxpool/ladder_cuda.cu", "// The CPU's loops"),
        learnerRung(
            "racing-threads", QObject::tr("3-D launch (wrong on purpose)"),
            QObject::tr("A thread for every value of every window. They all update the same output with "
                        "nothing to order them, so a smaller value can land last. See the Difference tab."),
            "maxpool/ladder_cuda.cu", "// WRONG ON PURPOSE"),
        learnerRung("thread-an-output", QObject::tr("A thread an output"),
                    QObject::tr("Each thread owns one output, so nothing races, and neighbours' loads merge. "
                                "Index arithmetic and narrow loads still hold it back."),
                    "maxpool/ladder_cuda.cu", "// A thread an output"),
        fastestRung(QObject::tr("Tuned for the geometry"),
                    QObject::tr("16-byte loads for 2×2 windows, shared rows for 3×3, and running maxima in "
                                "shared memory for large windows of stride 1."),
                    "maxpool/pool_cuda.cu", "// 2×2 windows that tile")};
}

} // namespace warpscope
