#include "app/kernels/gpu_run.h"

#include "app/kernels/findings.h"

namespace warpscope {

using namespace workbench;

GpuRun::GpuRun(const GpuBuild& build, const EmulatedRun& checked, const std::stop_token& stop) {
    if (!whyUnsafe(checked).isEmpty())
        throw std::logic_error("a kernel that failed its checks must not reach the GPU");
    const WorkFolder own;
    GpuRequest request{checked.problem().call()};
    if (!RecordFile::write(own.nativePath("request"), request))
        throw std::runtime_error(QObject::tr("%1 cannot be written").arg(own.path("request")).toStdString());
    // CUDA reserves much memory that it never uses.
    const ChildResult result = runChild({build.folder.path(GpuBuild::program),
                                         {own.path("request"), own.path("report")},
                                         checked.folder().path(),
                                         std::chrono::duration<double>(20 + 3 * checked.timeLimit()),
                                         checked.byteLimit() + (std::int64_t{8} << 30)},
                                        stop);
    printed = result.output;
    if (result.ending == ChildResult::Ending::TimedOut)
        error = QObject::tr("it took too long");
    else if (!result.hasSucceeded() || !RecordFile::read(own.nativePath("report"), report))
        error = QObject::tr("the program ended before solve returned");
    else if (report.error.front() != 0 || std::ssize(report.output) != checked.problem().output.byteCount())
        error = textOf(report.error) + QObject::tr(", says CUDA");

    const auto isLaunch = [](const Operation& operation) {
        return operation.kind == Operation::Kind::Launch;
    };
    const std::vector<Operation>& emulated = checked.report().operations;
    auto twin = emulated.begin();
    for (Operation& launch : report.timeline) {
        twin = std::find_if(twin, emulated.end(), isLaunch);
        if (isLaunch(launch) && twin != emulated.end()) {
            launch.kernel = twin->kernel;
            launch.line = twin++->line;
        }
    }
}

VariantTiming GpuRun::timing(bool withColdCache) const {
    Samples upload;
    Samples kernel;
    Samples download;
    Samples endToEnd;
    for (const GpuReport::Times& times : withColdCache ? report.cold : report.warm) {
        upload.add(Milliseconds(times.uploadMs));
        kernel.add(Milliseconds(times.kernelMs));
        download.add(Milliseconds(times.downloadMs));
        endToEnd.add(Milliseconds(times.uploadMs + times.kernelMs + times.downloadMs));
    }
    VariantTiming timing{.processor = Processor::Gpu,
                         .kernel = kernel.statistics(),
                         .upload = upload.statistics(),
                         .download = download.statistics(),
                         .endToEnd = endToEnd.statistics()};
    for (const Operation& launch : report.timeline) {
        if (launch.kind != Operation::Kind::Launch)
            continue;
        const std::string name = textOf(launch.kernel).toStdString();
        if (const auto known = std::ranges::find(timing.launches, name, &Launch::kernel);
            known != timing.launches.end())
            ++known->count;
        else
            timing.launches.push_back({name, launch.grid, launch.block, launch.registers, launch.bytes,
                                       launch.occupancy, launch.fill, 1});
    }
    return timing;
}

} // namespace warpscope
