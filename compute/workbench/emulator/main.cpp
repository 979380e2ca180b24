// warpscope_emulator LIBRARY REQUEST REPORT, in the folder that holds the inputs.

#include "compute/workbench/emulator/device_memory.h"
#include "compute/workbench/emulator/operations.h"
#include "compute/workbench/emulator/scheduler.h"

#include <exception>
#include <span>
#include <string>

#include <dlfcn.h>
#include <link.h>
#include <sys/time.h>

namespace warpscope::emulator {
namespace {

const char* reportPath = nullptr;
const std::byte* output = nullptr;

void stopAtSignal(int signal, siginfo_t* /*details*/, [[maybe_unused]] void* registers) {
    // The first tick only asks. A loop with an empty body calls no hook, and so gets a second.
    if (signal == SIGPROF && !timeIsUp) {
        timeIsUp = 1;
        basicBlocks.areWatched = true;
        return;
    }
#ifdef __x86_64__
    const auto address =
        static_cast<Address>(static_cast<ucontext_t*>(registers)->uc_mcontext.gregs[REG_RIP]);
    if (address > libraryStart && address < libraryEnd)
        basicBlocks.lastAddress = address + 1;
    // The emulator's own work is never interrupted.
    else if (signal == SIGPROF)
        return;
#endif
    stopRun({.kind = signal == SIGPROF ? Fault::Kind::Timeout : Fault::Kind::Signal, .size = signal});
}

void handleSignals() {
    // A thread whose stack has overflowed cannot run the handler.
    static std::byte stack[1 << 18];
    const stack_t alternative{.ss_sp = stack, .ss_size = sizeof stack};
    sigaltstack(&alternative, nullptr);
    struct sigaction action{};
    action.sa_flags = SA_ONSTACK | SA_SIGINFO | SA_RESTART;
    action.sa_sigaction = stopAtSignal;
    sigfillset(&action.sa_mask);
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGPROF})
        sigaction(signal, &action, nullptr);
    // The limit is on processor time, so that a busy machine does not cause a timeout.
    const auto microseconds = static_cast<std::int64_t>(request.seconds * 1e6);
    const itimerval timer{.it_interval = {0, 50'000},
                          .it_value = {microseconds / 1'000'000, microseconds % 1'000'000}};
    setitimer(ITIMER_PROF, &timer, nullptr);
    std::atexit([] { stopRun({.kind = Fault::Kind::Exit}); });
}

int noteSegments(dl_phdr_info* object, std::size_t /*size*/, void* solve) {
    const std::span segments(object->dlpi_phdr, object->dlpi_phnum);
    Address end = 0;
    Address constantsEnd = 0;
    for (const auto& segment : segments) {
        const Address segmentEnd = object->dlpi_addr + segment.p_vaddr + segment.p_memsz;
        if (segment.p_type == PT_LOAD)
            end = segmentEnd;
        if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) == 0)
            constantsEnd = segmentEnd;
    }
    const auto address = reinterpret_cast<Address>(solve);
    if (address < object->dlpi_addr || address >= end)
        return 0;
    libraryStart = object->dlpi_addr;
    libraryEnd = end;
    libraryConstantsEnd = constantsEnd;
    return 1;
}

void run(const char* libraryPath) {
    report.sites.emplace_back();
    const std::vector<void*> arrays = mapArguments();
    output = static_cast<const std::byte*>(arrays.back());
    handleSignals();
    void* library = dlopen(libraryPath, RTLD_NOW);
    void* solve = library ? dlsym(library, "solve") : nullptr;
    if (!solve) {
        const std::string error = dlerror(); // NOLINT(concurrency-mt-unsafe): there is one thread
        report.loadError = nameOf(error.substr(error.find(": ") + 2).c_str());
        return;
    }
    dl_iterate_phdr(noteSegments, solve);
    addVariables(reinterpret_cast<Address>(dlsym(library, "warpscopeAnchor")) - request.anchorSymbol);
    request.call(solve, arrays.data());
    report.hasReturned = true;
}

} // namespace

void finishRun() {
    std::signal(SIGPROF, SIG_IGN);
    std::fflush(stdout);
    dropRacesOfAtomicLoops();
    if (request.focusBlock == ThreadId::nobody) {
        const Region& region = outputRegion();
        report.output.assign(output, output + region.bytes);
        report.writers.reserve(region.bytes / request.call.outputElementBytes);
        for (std::int64_t offset = 0; offset < region.bytes; offset += request.call.outputElementBytes) {
            ElementWriter& writer = report.writers.emplace_back(writerOf(region, offset));
            writer.busyShare = busyShareOf(writer.thread);
        }
    }
    if (RecordFile::write(reportPath, report))
        std::_Exit(0);
    std::perror(reportPath);
    std::_Exit(1);
}

} // namespace warpscope::emulator

int main(int argumentCount, char* arguments[]) try {
    using namespace warpscope::emulator;
    if (argumentCount != 4 || !RecordFile::read(arguments[2], request))
        return 2;
    reportPath = arguments[3];
    run(arguments[1]);
    finishRun();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    std::_Exit(1);
}
