#pragma once

#include "app/kernels/kernel_build.h"
#include "compute/workbench/problem.h"

namespace warpscope {

/// One run of a user's file in the emulator, on a whole problem and with every access checked.
class EmulatedRun {
public:
    struct Options {
        /// By default it depends on the job's size.
        std::optional<double> seconds;
        bool countsRequests = true;
    };

    /// Whatever the user's code does ends as a fault in the report. Throws Cancelled.
    EmulatedRun(std::shared_ptr<const CpuBuild> build, workbench::Problem problem, const Options& options,
                const std::stop_token& stop);

    const CpuBuild& build() const { return *m_build; }
    const workbench::Problem& problem() const { return m_problem; }
    /// Its output and its writers have the problem's size, even if the run did not end.
    const workbench::EmulatorReport& report() const { return m_report; }
    /// It holds the inputs.
    const WorkFolder& folder() const { return m_folder; }
    const QString& printed() const { return m_printed; }
    Milliseconds time() const { return m_time; }
    double timeLimit() const { return m_request.seconds; }
    std::int64_t byteLimit() const;

    /// The nearest line of the user's file among a site and its callers; 0 if there is none.
    int lineOf(std::uint16_t site) const { return lineOf(site, m_report); }
    int lineOf(std::uint16_t site, const workbench::EmulatorReport& report) const;
    /// Null for the host.
    const workbench::Operation* launchOf(std::uint32_t block) const;

    /// Runs the file again, as far as this block, for a report that lists the block's requests.
    workbench::EmulatorReport traceBlock(std::uint32_t block, const std::stop_token& stop) const;

private:
    ChildResult emulate(workbench::EmulatorRequest request, workbench::EmulatorReport& report,
                        const std::stop_token& stop) const;

    std::shared_ptr<const CpuBuild> m_build;
    workbench::Problem m_problem;
    workbench::EmulatorRequest m_request;
    WorkFolder m_folder;
    workbench::EmulatorReport m_report;
    QString m_printed;
    Milliseconds m_time{};
};

inline QString textOf(const workbench::Name& name) {
    return QString::fromUtf8(name.data(), static_cast<qsizetype>(qstrnlen(name.data(), name.size())));
}

} // namespace warpscope
