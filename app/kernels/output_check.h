#pragma once

#include "compute/workbench/problem.h"
#include "compute/workbench/protocol.h"

namespace warpscope {

/// A user's output, compared with the right answer.
struct OutputCheck {
    enum class State : std::uint8_t { Right, Wrong, Unwritten };

    /// `answer` is the first output of the problem's workload. `writers` come from the emulator.
    OutputCheck(const workbench::Problem& problem, Array answer, std::span<const std::byte> output,
                std::span<const workbench::ElementWriter> writers);

    Array expected;
    /// In the type of `expected`. An element that was not written is 0.
    Array values;
    /// One for each element.
    std::vector<State> states;
    /// Both leave out the other's.
    std::int64_t wrong = 0;
    std::int64_t unwritten = 0;
    /// More are wrong than the tolerance allows.
    bool hasTooManyWrong = false;
    bool isRight = false;

    std::int64_t first(State state) const { return std::ranges::find(states, state) - states.begin(); }
};

} // namespace warpscope
