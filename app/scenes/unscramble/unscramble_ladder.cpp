#include "app/scenes/unscramble/unscramble_ladder.h"

namespace warpscope {

std::vector<Rung> unscrambleLadder() {
    return {plainRung("unscramble/rows.h", "/// Where the longest run starts"),
            tunedCpuRung(QObject::tr("Vectors look for the marker, and the cores share the rows."),
                         "unscramble/unscramble_cpu.cpp", "// Vectors look"),
            learnerRung("thread-a-row", QObject::tr("A thread a row"),
                        QObject::tr("The CPU's loop, once for each row. There are few threads, and "
                                    "neighbours read a whole row apart, so no loads merge."),
                        "unscramble/ladder_cuda.cu", "// The CPU's loop"),
            fastestRung(QObject::tr("A block a row"),
                        QObject::tr("A block's threads search and copy one row side by side, 16 bytes each, "
                                    "so memory is read in whole lines."),
                        "unscramble/unscramble_cuda.cu", "__global__")};
}

} // namespace warpscope
