#include "app/scenes/mandelbrot/escape_ladder.h"

namespace warpscope {

std::vector<Rung> escapeLadder() {
    return {
        plainRung("mandelbrot/escape_plain.cpp", "int escapeCount("),
        tunedCpuRung(
            QObject::tr(
                "Several vectors of pixels at once on every core, tested for escape only now and then."),
            "mandelbrot/escape_tuned.cpp", "class "),
        learnerRung("plain-loop", QObject::tr("Plain loop"),
                    QObject::tr("A thread a pixel, with the CPU's loop. Testing for escape after every step "
                                "costs about as much as the step. Deep views have only the tuned kernel."),
                    "mandelbrot/escape_cuda.cu", "// Unless it is `batched`"),
        fastestRung(QObject::tr("Batched escape test"),
                    QObject::tr("Take up to 128 steps untested, and replay only the batch in which the orbit "
                                "escaped. Nearly every instruction is then arithmetic."),
                    "mandelbrot/escape_cuda.cu", "// Moves the orbit on")};
}

} // namespace warpscope
