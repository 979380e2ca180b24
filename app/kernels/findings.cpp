#include "app/kernels/findings.h"

#include "app/kernels/place_text.h"
#include "app/model/format.h"

namespace warpscope {
namespace {

using namespace workbench;

int lineOfLastLaunch(const EmulatedRun& run) {
    int line = lineOfSolve(run.build().text);
    for (const Operation& operation : run.report().operations)
        line = operation.kind == Operation::Kind::Launch ? operation.line : line;
    return line;
}

QString likelyCause(const OutputCheck& output, Signature signature, std::int64_t index) {
    const double given = output.values.at(index);
    const double right = output.expected.at(index);
    switch (signature) {
    case Signature::Pool:
        if (std::isnan(right))
            return QObject::tr("A window with a NaN gives NaN, but fmaxf and > skip it.");
        return right < 0 && given >= 0 && given < 1e-30
                   ? QObject::tr(
                         "This whole window is negative. Start the maximum at -FLT_MAX, not at 0 or FLT_MIN.")
                   : QObject::tr("Check which inputs this thread reads: its window starts at row × stride "
                                 "and column × stride, and ends at the edge of the plane.");
    case Signature::Rows:
        return QObject::tr("Check where this row starts: the longest run of markers counts, then the first, "
                           "and a run may wrap round the edge.");
    case Signature::Resampling:
        return QObject::tr("Check the index: it is floor(table[j]), kept within 0 to cropWidth - 2, and "
                           "counts from cropStart.");
    case Signature::Escape:
        break;
    }
    return QObject::tr("The count is the first n from 1 with |z| > 2, or -1 if there is none up to the "
                       "limit. A deep zoom needs doubles.");
}

} // namespace

QString Finding::id() const {
    constexpr const char* ids[] = {
        "launch-error",       "timeout",          "out-of-bounds", "barrier-divergence", "race",
        "uninitialised-read", "unwritten-output", "wrong-result",  "uncoalesced",        "bank-conflicts",
        "idle-lanes",         "idle-threads",     "divergence"};
    return ids[static_cast<int>(kind)];
}

QString Finding::title() const {
    return QStringList{
        QObject::tr("Launch error"),      QObject::tr("Timeout"),      QObject::tr("Out of bounds"),
        QObject::tr("Divergent barrier"), QObject::tr("Race"),         QObject::tr("Uninitialised read"),
        QObject::tr("Unwritten output"),  QObject::tr("Wrong result"), QObject::tr("Uncoalesced access"),
        QObject::tr("Bank conflicts"),    QObject::tr("Idle lanes"),   QObject::tr("Idle threads"),
        QObject::tr("Divergence")}
        .at(static_cast<int>(kind));
}

std::vector<Finding> findingsOn(const OutputCheck& output, const EmulatedRun& run, bool isFromGpu) {
    const Problem& problem = run.problem();
    const auto buffer = static_cast<int>(problem.inputs.size());
    const int size = byteSize(problem.output.type);
    const QString total = countText(output.values.count());
    std::vector<Finding> findings;
    // A run that was stopped has left values unwritten, which says nothing new.

    if (output.unwritten > 0 && !wasStopped(run)) {
        const std::int64_t index = output.first(OutputCheck::State::Unwritten);
        findings.push_back(
            {Finding::Kind::UnwrittenOutput, lineOfLastLaunch(run),
             QObject::tr("No thread writes %1 of the %2 outputs. The first is %3. Check that a launch covers "
                         "the whole output, with its grid rounded up as in (n + block - 1) / block. Then "
                         "check the guards, the index, and the size of any copy.")
                 .arg(countText(output.unwritten), total, elementText(run, buffer, index * size, size))});
    }
    if (output.hasTooManyWrong) {
        const std::int64_t index = output.first(OutputCheck::State::Wrong);
        const ElementWriter& writer = run.report().writers.at(index);
        const QString count = isFromGpu ? QObject::tr("On the GPU, %1 of the %2 outputs are wrong.")
                                        : QObject::tr("%1 of the %2 outputs are wrong.");
        const auto valueText = [&](const Array& values) { return QString::number(values.at(index), 'g', 8); };
        findings.push_back(
            {Finding::Kind::WrongResult,
             run.lineOf(writer.site) > 0 ? run.lineOf(writer.site) : lineOfLastLaunch(run),
             count.arg(countText(output.wrong), total) + u' ' +
                 QObject::tr("The first is %1: %2 writes %3, but it should be %4.")
                     .arg(elementText(run, buffer, index * size, size), threadText(run, writer.thread),
                          valueText(output.values), valueText(output.expected)) +
                 u' ' +
                 (faultsIn(run).empty()
                      ? likelyCause(output, problem.signature, index)
                      : QObject::tr("Mend the other faults first, as they may be the cause.")),
             writer.thread});
    }
    return findings;
}

bool wasStopped(const EmulatedRun& run) {
    return !run.report().hasReturned || std::ranges::any_of(faultsIn(run), [](const Finding& fault) {
        return fault.kind <= Finding::Kind::OutOfBounds;
    });
}

void tidy(std::vector<Finding>& findings) {
    const auto key = [](const Finding& finding) { return std::pair(finding.kind, finding.line); };
    std::ranges::stable_sort(findings, {}, key);
    findings.erase(std::ranges::unique(findings, {}, key).begin(), findings.end());
}

std::vector<RequestTotals> requestTotalsOf(const EmulatedRun& run) {
    const EmulatorReport& report = run.report();
    std::vector<RequestTotals> all(report.operations.size());
    for (const SiteCount& count : report.counts) {
        if (count.access != Access::Load && count.access != Access::Store)
            continue;
        RequestTotals& totals = all.at(count.operation);
        RequestTotals::Sum& sum = report.buffers.at(count.buffer).space == Space::Shared ? totals.shared
                                  : count.access == Access::Load                         ? totals.loads
                                                                                         : totals.stores;
        sum.requests += count.requests;
        sum.cost += count.cost;
    }
    return all;
}

QString tracedPartText(const Operation& launch) {
    QStringList parts;
    if (launch.wasRefused)
        return {};
    if (launch.tracedBlocks == 0)
        return QObject::tr("Its requests were not counted.");
    if (launch.tracedBlocks < volumeOf(launch.grid))
        parts << (launch.tracedBlocks == 1
                      ? QObject::tr("Requests were counted in the first of %1 blocks.")
                            .arg(countText(volumeOf(launch.grid)))
                      : QObject::tr("Requests were counted in %1 of %2 blocks, spread over the grid.")
                            .arg(countText(launch.tracedBlocks), countText(volumeOf(launch.grid))));
    if (launch.hasCutTraces)
        parts << QObject::tr("For the longest threads, only the first requests were counted.");
    return parts.join(u' ');
}

} // namespace warpscope
