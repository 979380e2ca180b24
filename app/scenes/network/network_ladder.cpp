#include "app/scenes/network/network_ladder.h"

namespace warpscope {

std::vector<Rung> networkLadder() {
    std::vector<Rung> ladder{
        plainRung("network/training_plain.cpp", "WARPSCOPE_NATIVE_FMA void forward"),
        tunedCpuRung(QObject::tr("Vectors run along the hidden units. Each row needs the one before it, so "
                                 "one network keeps just one core busy."),
                     "network/training_tuned.cpp", "HWY_FLATTEN void forward"),
        learnerRung("launch-an-operation", QObject::tr("A launch an operation"),
                    QObject::tr("Eight tiny launches and a blocking copy for every row. The GPU spends its "
                                "time waiting for the host, and loses badly to the CPU."),
                    "network/ladder_cuda.cu", "void launchUpdate"),
        learnerRung("cuda-graph", QObject::tr("The same as a CUDA graph"),
                    QObject::tr("The eight launches are recorded once and replayed by one call, and the copy "
                                "is gone. Each kernel must still end before the next starts."),
                    "network/ladder_cuda.cu", "// On a stream of its own"),
        fastestRung(
            QObject::tr("The whole training in one kernel"),
            QObject::tr("One warp keeps the weights in registers from the first row to the last. It is still "
                        "a single warp, and a CPU core is quicker at such a chain of small steps."),
            "network/training_cuda.cu", "// For two classes")};
    for (Rung& rung : ladder) {
        if (!rung.changes.isEmpty())
            rung.changes.insert("networks", "1");
    }
    ladder.push_back({"CUDA",
                      QObject::tr("4,096 networks at once"),
                      QObject::tr("The same kernel, with a warp for each learning rate and start. At last "
                                  "there is enough work to fill the GPU."),
                      "network/training_cuda.cu",
                      "Program cudaTraining",
                      {{"variant", tunedVariant}, {"networks", "4096"}}});
    return ladder;
}

} // namespace warpscope
