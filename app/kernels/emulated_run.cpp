#include "app/kernels/emulated_run.h"

#include "compute/core/memory.h"

namespace warpscope {

using namespace workbench;

EmulatedRun::EmulatedRun(std::shared_ptr<const CpuBuild> build, Problem problem, const Options& options,
                         const std::stop_token& stop)
    : m_build(std::move(build)), m_problem(std::move(problem)), m_request(m_build->request) {
    const Stopwatch stopwatch;
    const std::int64_t outputs = m_problem.output.count();
    // The emulator keeps a record of about this size for each output, and so does this process.
    if (outputs * 64 > availableHostBytes())
        throw std::bad_alloc();
    m_request.call = m_problem.call();
    m_request.countsRequests = options.countsRequests;
    m_request.seconds = options.seconds.value_or(std::round(10 + 1e-6 * static_cast<double>(outputs)));
    for (int index = 0; const Array& input : m_problem.inputs)
        m_folder.write(QString("input%1").arg(index++), {input.bytes(), input.byteCount()});
    const ChildResult result = emulate(m_request, m_report, stop);
    m_printed = result.output;
    if (std::ssize(m_report.output) != m_problem.output.byteCount() ||
        std::ssize(m_report.writers) != outputs) {
        const bool hasTimedOut = result.ending == ChildResult::Ending::TimedOut;
        m_report = {.faults = {{.kind = hasTimedOut ? Fault::Kind::Timeout : Fault::Kind::Exit}}};
        m_report.output.resize(m_problem.output.byteCount());
        m_report.writers.resize(outputs);
    }
    m_time = stopwatch.elapsed();
}

std::int64_t EmulatedRun::byteLimit() const {
    std::int64_t bytes = std::int64_t{2} << 30;
    for (const std::int64_t array : m_request.call.arrayBytes)
        bytes += 64 * array;
    return std::min(bytes, std::max(availableHostBytes(), std::int64_t{1} << 30));
}

ChildResult EmulatedRun::emulate(EmulatorRequest request, EmulatorReport& report,
                                 const std::stop_token& stop) const {
    const WorkFolder own;
    if (!RecordFile::write(own.nativePath("request"), request))
        throw std::runtime_error(QObject::tr("%1 cannot be written").arg(own.path("request")).toStdString());
    // The emulator limits its own processor time. This is for code that sleeps or waits.
    const Milliseconds patience = std::chrono::duration<double>(2 * request.seconds + 3);
    ChildResult result =
        runChild({m_build->folder.path(CpuBuild::emulator),
                  {m_build->folder.path(CpuBuild::library), own.path("request"), own.path("report")},
                  m_folder.path(),
                  patience,
                  byteLimit()},
                 stop);
    if (!result.hasSucceeded() || !RecordFile::read(own.nativePath("report"), report))
        report = {};
    return result;
}

int EmulatedRun::lineOf(std::uint16_t site, const EmulatorReport& report) const {
    while (site > 0 && site < report.sites.size()) {
        const Site& found = report.sites[site];
        // A return address lies just after its call.
        if (const int line = found.address > 0 ? m_build->debugInfo.lineAt(found.address - 1) : 0; line > 0)
            return line;
        site = found.caller < site ? found.caller : 0;
    }
    return 0;
}

const Operation* EmulatedRun::launchOf(std::uint32_t block) const {
    const auto found = std::ranges::find_if(m_report.operations, [&](const Operation& launch) {
        return launch.kind == Operation::Kind::Launch && !launch.wasRefused && block >= launch.firstBlock &&
               block - launch.firstBlock < volumeOf(launch.grid);
    });
    return found == m_report.operations.end() ? nullptr : &*found;
}

EmulatorReport EmulatedRun::traceBlock(std::uint32_t block, const std::stop_token& stop) const {
    EmulatorReport report;
    if (const Operation* launch = launchOf(block)) {
        EmulatorRequest request = m_request;
        request.focusBlock = block;
        // Blocks can depend on each other only through atomics.
        request.skipsOtherBlocks = !launch->usesGlobalAtomics;
        emulate(request, report, stop);
    }
    return report;
}

} // namespace warpscope
