#include "app/kernels/output_check.h"

#include <cmath>
#include <cstring>

namespace warpscope {

OutputCheck::OutputCheck(const workbench::Problem& problem, Array answer, std::span<const std::byte> output,
                         std::span<const workbench::ElementWriter> writers)
    : expected(std::move(answer)), values(expected.layout()), states(expected.count()) {
    const Tolerance& tolerance = problem.workload.outputs.front().tolerance;
    const auto compare = [&]<typename Given, typename T>(Given given, T) {
        const T* right = expected.data<T>();
        T* own = values.data<T>();
        for (std::size_t i = 0; i < states.size(); ++i) {
            const bool isWritten =
                i < writers.size() && writers[i].thread.block != workbench::ThreadId::nobody;
            if (isWritten)
                std::memcpy(&given, &output[i * sizeof given], sizeof given);
            own[i] = isWritten ? given : 0;
            const auto first = static_cast<double>(own[i]);
            const auto second = static_cast<double>(right[i]);
            const bool isEqual = first == second || std::abs(first - second) <= tolerance.absolute ||
                                 (std::isnan(first) && std::isnan(second));
            states[i] = !isWritten ? State::Unwritten : isEqual ? State::Right : State::Wrong;
            wrong += states[i] == State::Wrong;
            unwritten += !isWritten;
        }
    };
    if (problem.output.type == ElementType::Float32)
        compare(float(), float());
    else if (problem.output.type == ElementType::UInt8)
        compare(std::uint8_t(), std::uint8_t());
    else
        compare(std::int32_t(), std::int64_t());
    hasTooManyWrong =
        static_cast<double>(wrong) > tolerance.outlierShare * static_cast<double>(expected.count());
    isRight = unwritten == 0 && !hasTooManyWrong;
}

} // namespace warpscope
