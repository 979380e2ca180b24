#include "app/scenes/fingerprint/fingerprint_ladder.h"

namespace warpscope {

std::vector<Rung> fingerprintLadder() {
    return {
        plainRung("fingerprint/pipeline_plain.cpp", "namespace warpscope"),
        tunedCpuRung(
            QObject::tr(
                "A line stays in the cache through all its stages, with vectors and FFTW, on every core."),
            "fingerprint/pipeline_tuned.cpp", "HWY_BEFORE_NAMESPACE"),
        learnerRung("separate-kernels", QObject::tr("Separate kernels"),
                    QObject::tr("A 1-D launch for each stage, with a trip to the host between interpolation "
                                "and transform. That trip takes far longer than all the kernels."),
                    "fingerprint/ladder_cuda.cu", "const auto launchBatch"),
        fastestRung(QObject::tr("One fused kernel"),
                    QObject::tr("A block takes a line from crop to decibels in shared memory, FFT and all. "
                                "Device memory sees only what goes in and what comes out."),
                    "fingerprint/fused_bscan_cuda.cu", "__global__")};
}

} // namespace warpscope
