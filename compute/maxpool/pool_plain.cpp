#include "compute/core/error.h"
#include "compute/maxpool/geometry.h"

namespace warpscope::maxpool {

void poolRowsPlainly(const PoolJob& job, const Step& step, std::int64_t first, std::int64_t last) {
    visitElementType(job.type, [&]<typename T>(T) {
        const Axis columns = job.columns;
        const T* input = step.inputs[0].data<T>();
        T* maxima = step.outputs[0].data<T>();
        std::int64_t* indices = job.indices ? step.outputs[1].data<std::int64_t>() : nullptr;
        for (std::int64_t row = first; row < last; ++row) {
            const T* plane = input + row / job.rows.output * job.inputPlaneSize();
            const Taps rowTaps = job.rows.taps(static_cast<int>(row % job.rows.output));
            for (int x = 0; x < columns.output; ++x) {
                if (x % 64 == 0)
                    throwIfCancelled(step.stop);
                const Winner<T> winner =
                    poolWindow(plane, columns.input, rowTaps, columns.taps(x), job.operation);
                maxima[row * columns.output + x] = winner.value;
                if (indices)
                    indices[row * columns.output + x] = winner.index;
            }
        }
    });
}

Program plainPool(const PoolJob& job) {
    return {[job](const Step& step) { poolRowsPlainly(job, step, 0, job.outputRows()); }};
}

} // namespace warpscope::maxpool
