#pragma once

#include "app/kernels/block_trace.h"
#include "app/kernels/output_marks.h"
#include "app/scenes/kernel_host.h"

#include <QCoreApplication>

namespace warpscope {

/// The id of a user's kernel among the variants of its job.
inline constexpr char userVariantId[] = "source";

/// A scene's job that a user's kernel has done. The kernel is one more variant of the workload.
class KernelJob : public Job, public Part {
    Q_DECLARE_TR_FUNCTIONS(KernelJob)

public:
    /// Compiles the kernel and runs it in the emulator.
    static std::shared_ptr<const KernelJob> plan(const KernelHost& host, const UserKernel& kernel,
                                                 const Request& request);
    /// The same job, after its trials and its run on the GPU.
    std::shared_ptr<const KernelJob> completed(const WorkContext& context) const;

    KernelJob(KernelTask task, KernelCheck check);

    const KernelCheck& check() const { return m_check; }

    Presentation present(const Results& results, const Settings& settings) const override;
    /// Replaces the marks of wrong pixels in what present() gave.
    void colourThreads(Presentation& presentation, const Settings& settings, ThreadColouring colouring) const;
    /// For the output, it may run one block of the kernel again.
    Inspection inspect(const Results& results, const Settings& settings,
                       const PanePoint& point) const override;
    std::vector<Writer> writers(const Results& results) const override;

    /// Nobody, unless the point is in the output and has been written.
    workbench::ThreadId writerAt(const Settings& settings, const PanePoint& point) const;
    std::shared_ptr<const BlockTrace> traceOf(std::uint32_t block, const std::stop_token& stop) const;
    /// Outlines the elements of the first input and of the output that a request touches.
    std::vector<Mark> marksOf(const BlockTrace& trace, const workbench::WarpRequest& request,
                              const Settings& settings) const;

private:
    int outputPane() const { return m_task.inputPane ? 1 : 0; }
    int outputBuffer() const { return static_cast<int>(m_task.problem.inputs.size()); }
    PixelMap mapOf(int pane, const Settings& settings) const;
    std::int64_t elementAt(const Settings& settings, const PanePoint& point) const;
    std::vector<Mark> marksOf(const std::vector<BlockTrace::Read>& accesses, const Settings& settings) const;

    KernelTask m_task;
    KernelCheck m_check;
    mutable Memo<std::uint32_t, std::shared_ptr<const BlockTrace>> m_trace;
};

} // namespace warpscope
