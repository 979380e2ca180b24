#include "app/kernels/findings.h"
#include "app/kernels/place_text.h"
#include "app/model/format.h"

#include <QCoreApplication>

#include <csignal>

namespace warpscope {
namespace {

using namespace workbench;

/// Puts one of the emulator's faults into words.
class FaultText {
    Q_DECLARE_TR_FUNCTIONS(FaultText)

public:
    FaultText(const EmulatedRun& run, const Fault& fault) : m_run(run), m_fault(fault) {}

    std::vector<Finding> findings() const {
        using enum Fault::Kind;
        using Kind = Finding::Kind;
        switch (m_fault.kind) {
        case OutOfBounds:
            return {finding(Kind::OutOfBounds, outOfBounds())};
        case AfterFree:
            return {finding(Kind::OutOfBounds,
                            tr("%1 after it was freed. Call cudaFree after its last use.").arg(action()))};
        case NotDeviceMemory:
            return {finding(Kind::OutOfBounds,
                            tr("%1 %2 an address that is in no array on the GPU. Check the index and the "
                               "pointer. Pass only memory from solve or cudaMalloc, and check that "
                               "cudaMalloc worked. malloc and new in a kernel are not supported.")
                                .arg(who(), accessText(m_fault.first.access)))};
        case HostTouchesDevice:
            return {finding(Kind::OutOfBounds, tr("%1, which is in the GPU's memory. Do that in a kernel, "
                                                  "launched with <<<…>>>, or use cudaMemcpy.")
                                                   .arg(action()))};
        case Misaligned:
            return {finding(
                Kind::OutOfBounds,
                tr("%1 uses a value of %2 bytes at an address that is no multiple of %2, which stops a GPU. "
                   "Use a vector type only where the index and the row length are multiples of its length.")
                    .arg(who())
                    .arg(m_fault.size))};
        case BadIndex:
            return badIndex();
        case Uninitialised:
            return {finding(Kind::UninitialisedRead, tr("%1, which nothing has written yet. It may hold "
                                                        "anything. Write it first, or leave it out.")
                                                             .arg(action()) +
                                                         often())};
        case Race:
            return race();
        case SkippedBarrier:
        case DifferentBarriers:
        case WarpDeadlock:
        case NotInMask:
            return {finding(Kind::BarrierDivergence, barrier())};
        case Timeout:
            return {finding(Kind::Timeout,
                            tr("The run on the CPU was stopped after %1 s, with %2 at this line. Check that "
                               "each loop ends. If the job is just large, use a smaller input or raise the "
                               "time limit (--time-limit, or the Kernel menu).")
                                .arg(m_run.timeLimit())
                                .arg(threadText(m_run, m_fault.first.thread)))};
        case Signal:
            return {signal()};
        default:
            return {finding(Kind::LaunchError, launchError())};
        }
    }

private:
    int lineOf(const Fault::Party& party) const {
        const Operation* launch = m_run.launchOf(party.thread.block);
        for (const int line : {m_run.lineOf(party.site), m_fault.line, launch ? launch->line : 0}) {
            if (line > 0)
                return line;
        }
        return lineOfSolve(m_run.build().text);
    }

    Finding finding(Finding::Kind kind, const QString& message) const {
        return {kind, lineOf(m_fault.first), message, m_fault.first.thread};
    }

    QString who() const { return capitalised(threadText(m_run, m_fault.first.thread)); }
    QString element() const { return elementText(m_run, m_fault.buffer, m_fault.offset, m_fault.size); }
    QString action() const { return tr("%1 %2 %3").arg(who(), accessText(m_fault.first.access), element()); }
    QString often() const {
        return m_fault.count > 1 ? u' ' + tr("This happened %1 times.").arg(countText(m_fault.count))
                                 : QString();
    }

    QString outOfBounds() const {
        const Buffer& buffer = m_run.report().buffers.at(m_fault.buffer);
        const QString name = bufferText(m_run, m_fault.buffer);
        if (!m_run.launchOf(m_fault.first.thread.block))
            return tr("The host %1 %2 bytes of %3, from byte %4, but it has %5. Check the size, which is in "
                      "bytes.")
                .arg(accessText(m_fault.first.access), countText(m_fault.size), name,
                     countText(m_fault.offset), countText(buffer.bytes));
        const std::int64_t each = elementBytes(m_run, m_fault.buffer, m_fault.size);
        const bool isDynamic = buffer.space == Space::Shared && buffer.name.front() == 0;
        return (m_fault.size > each ? tr("%1 and the %2 after it").arg(action()).arg(m_fault.size / each - 1)
                                    : action()) +
               (buffer.bytes < each
                    ? tr(", but %1 has only %2 bytes.").arg(name).arg(buffer.bytes)
                    : tr(", but %1 has only the elements 0 to %2.").arg(name).arg(buffer.bytes / each - 1)) +
               often() + u' ' +
               (isDynamic ? tr("Check the index, and the third value in <<<…>>>, which is the size in bytes.")
                          : tr("Check the index, and add a guard for the threads at the edges, such as if (x "
                               ">= width || y >= height) return;"));
    }

    // An index may run on into the next row of a shared array, where the accesses themselves are checked.
    std::vector<Finding> badIndex() const {
        const CpuBuild& build = m_run.build();
        const QString name = arrayIndexedAt(build.hostText, m_fault.line, m_fault.column);
        if (variablesDeclared(build.text, "__shared__").contains(name))
            return {};
        return {finding(
            Finding::Kind::OutOfBounds,
            tr("%1 uses the index %2 in %3, an array of type %4. Check the index, or make the array larger.")
                    .arg(who(), QString::number(m_fault.offset), name.isEmpty() ? tr("a member") : name,
                         textOf(m_fault.text)) +
                often())};
    }

    std::vector<Finding> race() const {
        const bool isOneBlock = m_fault.first.thread.block == m_fault.second.thread.block;
        const bool isWrittenTwice =
            m_fault.first.access == Access::Store && m_fault.second.access == Access::Store;
        const bool isShared = m_run.report().buffers.at(m_fault.buffer).space == Space::Shared;
        const QString cure = !isOneBlock ? tr("Blocks cannot wait for each other. Let one thread own each "
                                              "element, use an atomic, or use two launches.")
                             : isShared && !isWrittenTwice
                                 ? tr("Put __syncthreads() between the two.")
                                 : tr("Let one thread own each element, use an atomic, or put "
                                      "__syncthreads() between the two.");
        std::vector<Finding> both;
        for (const auto& [own, other] :
             {std::pair(m_fault.first, m_fault.second), {m_fault.second, m_fault.first}})
            both.push_back({Finding::Kind::Race, lineOf(own),
                            tr("%1 %2 %3 here, and %4 %5 it on line %6. Either may come first. %7")
                                .arg(capitalised(threadText(m_run, own.thread)), accessText(own.access),
                                     element(), threadText(m_run, other.thread), accessText(other.access),
                                     QString::number(lineOf(other)), cure),
                            own.thread});
        return both;
    }

    QString barrier() const {
        if (m_fault.kind == Fault::Kind::NotInMask)
            return tr("%1 is lane %2, which is not in its own mask, 0x%3. Only the lanes in the mask may "
                      "make this call.")
                .arg(who())
                .arg(m_fault.first.thread.thread % warpLanes)
                .arg(m_fault.offset, 0, 16);
        const QString other = threadText(m_run, m_fault.second.thread);
        if (m_fault.kind == Fault::Kind::WarpDeadlock)
            return tr("%1 waits here for all the lanes in its mask, but %2 waits on line %3. A GPU would "
                      "hang. Let all those lanes reach this line, or use a mask of only the lanes that do.")
                .arg(who(), other)
                .arg(lineOf(m_fault.second));
        return (m_fault.kind == Fault::Kind::SkippedBarrier
                    ? tr("%1 waits at this barrier, but %2 of the block's threads go past it, such as %3.")
                          .arg(who(), countText(m_fault.size), other)
                    : tr("%1 waits at this barrier, but %2 waits at another, on line %3.")
                          .arg(who(), other)
                          .arg(lineOf(m_fault.second))) +
               u' ' +
               tr("All threads of a block must reach the same __syncthreads(). Move it out of the branch, "
                  "and give a loop round it the same count in every thread.");
    }

    Finding signal() const {
        if (m_fault.size == SIGFPE)
            return finding(
                Finding::Kind::LaunchError,
                tr("%1 divides an integer by zero, at this line or just after it. Check the divisor.")
                    .arg(who()));
        if (m_fault.size == SIGSEGV)
            return finding(Finding::Kind::OutOfBounds,
                           tr("%1 crashed, at this line or just after it. Look for a bad pointer, a very "
                              "large local array, or recursion that does not end.")
                               .arg(who()));
        return finding(
            Finding::Kind::LaunchError,
            tr("%1 stopped the run, by a failed assert, a trap or an exception. See what it printed.")
                .arg(who()));
    }

    QString launchError() const {
        const QString asked = countText(m_fault.offset);
        const QString limit = countText(m_fault.size);
        switch (m_fault.kind) {
        case Fault::Kind::TooManyThreads:
            return tr("This launch has %1 threads in a block, and CUDA allows %2. It does not run. Use "
                      "smaller blocks, such as 32×8, and more of them.")
                .arg(asked, limit);
        case Fault::Kind::BadExtent:
            return tr("In this launch %1 is %2, and it must be from 1 to %3. No thread runs. Round a "
                      "division up, and put a long side along x.")
                .arg(textOf(m_fault.text), asked, limit);
        case Fault::Kind::TooMuchShared:
            return tr("A block of this launch needs %1 bytes of shared memory, and CUDA allows %2. Use a "
                      "smaller tile. More than 48 KiB must be dynamic, and asked for with "
                      "cudaFuncSetAttribute.")
                .arg(asked, limit);
        case Fault::Kind::NestedLaunch:
            return tr("%1 launches a kernel. That is not supported; launch it from solve.").arg(who());
        case Fault::Kind::OutOfMemory:
            return tr("The run on the CPU has reached its limit of %1 MiB, or of 1,000 arrays. Allocate "
                      "less, and free what is no longer needed.")
                .arg(countText(m_run.byteLimit() >> 20));
        default:
            return tr("The program ended before solve returned. See what it printed.");
        }
    }

    const EmulatedRun& m_run;
    const Fault& m_fault;
};

// A load that comes too early finds nothing written. Its race is the cause.
bool isEffectOfRace(const Fault& fault, const EmulatorReport& report) {
    return fault.kind == Fault::Kind::Uninitialised &&
           std::ranges::any_of(report.faults, [&](const Fault& race) {
               return race.kind == Fault::Kind::Race &&
                      (race.first.site == fault.first.site || race.second.site == fault.first.site);
           });
}

std::vector<Finding> faultsWhere(const EmulatedRun& run, const auto& isWanted) {
    std::vector<Finding> findings;
    for (const Fault& fault : run.report().faults) {
        if (isWanted(fault))
            std::ranges::copy(FaultText(run, fault).findings(), std::back_inserter(findings));
    }
    tidy(findings);
    return findings;
}

} // namespace

std::vector<Finding> faultsIn(const EmulatedRun& run) {
    return faultsWhere(run, [&](const Fault& fault) { return !isEffectOfRace(fault, run.report()); });
}

// An uninitialised value may become an index, which the CPU then checked with another value than the GPU's.
QString whyUnsafe(const EmulatedRun& run) {
    const std::vector<Finding> findings =
        faultsWhere(run, [](const Fault& fault) { return fault.kind != Fault::Kind::Race; });
    if (!findings.empty())
        return QObject::tr("it is not safe, because of line %1 (%2)")
            .arg(findings.front().line)
            .arg(findings.front().title().toLower());
    return run.report().hasReturned ? QString() : QObject::tr("solve did not return");
}

} // namespace warpscope
