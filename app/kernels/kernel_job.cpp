#include "app/kernels/kernel_job.h"

#include "app/kernels/place_text.h"
#include "compute/timing/finished_run.h"

#include <QFileInfo>

namespace warpscope {
namespace {

using namespace workbench;

// Workload::with() would add it to the samples too, on which it has never been checked.
Workload withUserVariant(Workload workload, const KernelCheck& check) {
    if (!check.run)
        return workload;
    const QString name = QFileInfo(check.kernel.path).fileName();
    Variant variant{.name = QT_TRANSLATE_NOOP("Compute", "Your kernel"),
                    .processor = Processor::Gpu,
                    .id = userVariantId,
                    .role = VariantRole::Other,
                    .title = QObject::tr("Your kernel: %1").arg(name).toStdString(),
                    .lesson = check.verdict().toStdString() + '.',
                    .source = {name.toStdString(), "solve"}};
    for (const Finding& finding : check.findings)
        variant.lesson += QObject::tr("\nLine %1: %2").arg(finding.line).arg(finding.title()).toStdString();
    FinishedRun run{.outputs = check.results(), .sourceText = check.kernel.text.toStdString()};

    const auto named = [&](VariantTiming timing) {
        timing.name = variant.name;
        timing.id = variant.id;
        timing.title = variant.title;
        return timing;
    };
    if (check.gpu) {
        run.warm = named(check.gpu->timing(false));
        run.cold = named(check.gpu->timing(true));
    }
    variant.finished = std::make_shared<FinishedRun>(run);
    workload.rungs.push_back(variant);
    return workload;
}

} // namespace

std::shared_ptr<const KernelJob> KernelJob::plan(const KernelHost& host, const UserKernel& kernel,
                                                 const Request& request) {
    KernelTask task = host.kernelTask(request);
    KernelCheck check(kernel, task.problem, *request.cache, request.context);
    return std::make_shared<KernelJob>(std::move(task), std::move(check));
}

std::shared_ptr<const KernelJob> KernelJob::completed(const WorkContext& context) const {
    return std::make_shared<KernelJob>(m_task, m_check.completed(context));
}

KernelJob::KernelJob(KernelTask task, KernelCheck check)
    : Job(withUserVariant(task.problem.workload, check)), m_task(std::move(task)), m_check(std::move(check)) {
}

PixelMap KernelJob::mapOf(int pane, const Settings& settings) const {
    const bool isOutput = pane == outputPane();
    const Array& whole = isOutput ? m_check.output->values : m_task.problem.inputs.front();
    return {(isOutput ? m_task.outputPane : m_task.inputPane)(whole, settings).picture, whole};
}

Presentation KernelJob::present(const Results& results, const Settings& settings) const {
    const OutputCheck& output = *m_check.output;
    Presentation presentation = m_task.basics;
    if (m_task.inputPane)
        presentation.panes.push_back(m_task.inputPane(m_task.problem.inputs.front(), settings));
    Pane& pane = presentation.panes.emplace_back(m_task.outputPane(results.front(), settings));
    QStringList legend;
    if (!output.isRight && output.wrong > 0)
        legend << tr("red is wrong");
    if (output.unwritten > 0)
        legend << tr("grey is unwritten");
    if (output.isRight && std::ranges::any_of(m_check.run->report().writers, &ElementWriter::isRaced))
        legend << tr("yellow is raced");
    pane.title = !legend.isEmpty() ? tr("Yours: %1").arg(legend.join(", "))
                 : m_check.gpu     ? tr("Your kernel, on the GPU")
                                   : tr("Your kernel, emulated");
    presentation.mainPane = outputPane();
    presentation.marks = faultMarks(m_check, mapOf(outputPane(), settings), outputPane());
    return presentation;
}

void KernelJob::colourThreads(Presentation& presentation, const Settings& settings,
                              ThreadColouring colouring) const {
    if (colouring == ThreadColouring::Result || !m_check.run)
        return;
    presentation.marks = {threadMark(*m_check.run, colouring, mapOf(outputPane(), settings), outputPane())};
    presentation.panes[outputPane()].title =
        QStringList{tr("A colour per block"), tr("A colour per warp"), tr("Lanes: 0 is red, 31 violet"),
                    tr("Orange: the lane was idle")}
            .at(static_cast<int>(colouring) - 1);
}

// Of a pixel's channels, the first that is not right.
std::int64_t KernelJob::elementAt(const Settings& settings, const PanePoint& point) const {
    const PixelMap map = mapOf(outputPane(), settings);
    for (int channel = 0; channel < map.grid().channels; ++channel) {
        if (const std::int64_t element = map.elementAt(point.x(), point.y(), channel);
            m_check.output->states.at(element) != OutputCheck::State::Right)
            return element;
    }
    return map.elementAt(point.x(), point.y());
}

ThreadId KernelJob::writerAt(const Settings& settings, const PanePoint& point) const {
    return m_check.run && point.pane == outputPane()
               ? m_check.run->report().writers.at(elementAt(settings, point)).thread
               : ThreadId();
}

std::shared_ptr<const BlockTrace> KernelJob::traceOf(std::uint32_t block, const std::stop_token& stop) const {
    return m_trace.get(block, [&] { return std::make_shared<BlockTrace>(*m_check.run, block, stop); });
}

std::vector<Mark> KernelJob::marksOf(const std::vector<BlockTrace::Read>& accesses,
                                     const Settings& settings) const {
    std::vector<Mark> marks;
    for (int pane = 0; pane <= outputPane(); ++pane) {
        const int buffer = pane == outputPane() ? outputBuffer() : 0;
        const std::int64_t each = elementBytes(*m_check.run, buffer, 0);
        std::vector<std::int64_t> elements;
        for (const BlockTrace::Read& access : accesses) {
            for (int done = 0; access.buffer == buffer && done < access.size; done += static_cast<int>(each))
                elements.push_back((access.offset + done) / each);
        }
        std::ranges::copy(elementMarks(elements, mapOf(pane, settings), pane), std::back_inserter(marks));
    }
    return marks;
}

std::vector<Mark> KernelJob::marksOf(const BlockTrace& trace, const WarpRequest& request,
                                     const Settings& settings) const {
    std::vector<BlockTrace::Read> accesses;
    for (int lane = 0; lane < warpLanes; ++lane) {
        if (const std::optional<std::uint32_t> offset = trace.offsetOf(request, lane))
            accesses.push_back({request.buffer, *offset, request.size});
    }
    return marksOf(accesses, settings);
}

Inspection KernelJob::inspect(const Results&, const Settings& settings, const PanePoint& point) const {
    if (point.pane != outputPane())
        return {pixelText(m_task.inputPane(m_task.problem.inputs.front(), settings).picture, point)};
    const OutputCheck& output = *m_check.output;
    const std::int64_t element = elementAt(settings, point);
    const auto valueText = [&](const Array& values) { return QString::number(values.at(element), 'g', 7); };
    QStringList parts{tr("x %1, y %2").arg(point.x()).arg(point.y())};
    parts << (output.states[element] == OutputCheck::State::Right ? valueText(output.values)
              : output.states[element] == OutputCheck::State::Wrong
                  ? tr("%1, should be %2").arg(valueText(output.values), valueText(output.expected))
                  : tr("unwritten, should be %1").arg(valueText(output.expected)));
    Inspection inspection;
    const ThreadId writer = writerAt(settings, point);
    if (writer.block >= ThreadId::firstBlockNumber) {
        const EmulatedRun& run = *m_check.run;
        parts << tr("%1, warp %2, lane %3")
                     .arg(threadText(run, writer))
                     .arg(writer.thread / warpLanes)
                     .arg(writer.thread % warpLanes);
        if (const int idle = (255 - run.report().writers[element].busyShare) * 100 / 255; idle >= 5)
            parts << tr("idle for %1% of its warp's steps").arg(idle);
        if (m_task.inputPane && run.report().hasReturned) {
            const std::shared_ptr<const BlockTrace> trace = traceOf(writer.block, {});
            const auto reads = trace->readsBehind(writer.thread, outputBuffer(),
                                                  element * byteSize(m_task.problem.output.type));
            std::map<int, std::int64_t> counts;
            for (const BlockTrace::Read& read : reads)
                counts[read.buffer] += read.size / elementBytes(run, read.buffer, read.size);
            for (const auto& [buffer, count] : counts)
                parts << tr("%1 read from %2").arg(countText(count), bufferText(run, buffer));
            if (reads.empty() && trace->isCut())
                parts << tr("its reads come too late in the thread to be traced");
            inspection.marks = marksOf(reads, settings);
        }
    } else if (writer.block == ThreadId::host) {
        parts << tr("written by a copy or a fill");
    }
    inspection.text = parts.join(" · ");
    inspection.marks.push_back({point.pane, QRectF(point.x(), point.y(), 1, 1)});
    return inspection;
}

std::vector<Writer> KernelJob::writers(const Results& results) const {
    return {Writer::ofNumbers(outKey, [&] { return NpyArray{m_task.arrange(results.front())}; })};
}

} // namespace warpscope
