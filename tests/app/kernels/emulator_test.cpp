#include "app/kernels/block_trace.h"
#include "app/kernels/findings.h"
#include "app/kernels/gpu_run.h"
#include "compute/core/error.h"
#include "tests/support/arrays.h"

#include <thread>

namespace warpscope::test {
namespace {

using namespace workbench;

// One file holds every case, so that it is compiled once. The marker picks the case, and each line's number
// is its place in this text.
constexpr const char* cases = R"(#include <cooperative_groups.h>
using Byte = unsigned char;
__device__ unsigned done, lock, total;
__constant__ int weights[4];
__global__ void k(const Byte* in, Byte* out, int which, int* scratch) {
    __shared__ int tile[64], grid[2][32];
    extern __shared__ int dynamic[];
    const int t = threadIdx.x, i = blockIdx.x * 64 + t;
    int local[4] = {};
    if (which == 1) out[i] = in[i - 1];
    if (which == 2) tile[t + 1] = 0;
    if (which == 3) dynamic[t] = 0;
    if (which == 4) out[i] = tile[t];
    if (which == 5) out[i] = scratch[t];
    if (which == 6 && t < 16) __syncthreads();
    if (which == 7) { if (t % 2) __syncthreads(); else __syncthreads(); }
    if (which == 8) { if (t % 2) __syncthreads(); else __syncwarp(); }
    if (which == 9) out[t] = blockIdx.x;
    if (which == 10) { tile[t] = t; __syncthreads(); tile[t ^ 1] += tile[t]; }
    if (which == 11) { if (t == 0) tile[0] = 0; atomicAdd(tile, 1); }
    if (which == 12) out[i] = ((const uint4*)(in + 4))[0].x;
    if (which == 13) out[i] = local[t % 5];
    if (which == 14) while (in[i] < 256 + t) {}
    if (which == 15) out[i] = 99 / (t - 5);
    if (which == 16) assert(t != 9);
    if (which == 17) out[i] = weights[t % 5];
    if (which == 18) { tile[t] = t; __syncwarp(); out[i] = tile[t ^ 32]; }
    if (which == 19) memcpy(out + i, in, 2 * (t == 63));
    if (which == 20 || which == 21) out[i] = *scratch; else if (which == 28) __syncwarp(0xFFFF);
    if (which == 40) { if (t >= 40) return; tile[t] = t; __syncthreads(); out[i] = tile[39 - t]; }
    if (which == 41) { tile[0] = 7; out[0] = tile[0]; }
    if (which == 42) { grid[0][t] = t; __syncwarp(); out[i] = grid[0][t ^ 1]; }
    if (which == 43 && t < 32) { volatile int* v = tile; v[t] = 1; v[t + 32] = 0;
        for (int d = 16; d > 0; d /= 2) v[t] += v[t + d];
        out[i] = v[0]; }
    if (which == 44) { scratch[i] = i; __threadfence(); __syncthreads();
        if (t == 0 && atomicAdd(&done, 1) == 1) out[0] = scratch[3] + scratch[67]; }
    if (which == 45) { while (atomicCAS(&lock, 0, 1)) {} __threadfence(); out[0] = ++total;
        __threadfence(); atomicExch(&lock, 0); }
    if (which == 46) { if (t == 0) tile[0] = 0; __syncthreads();
        if (t > tile[0]) atomicMax(tile, t);
        __syncthreads(); out[i] = tile[0]; }
    if (which == 50) out[i] = __shfl_up_sync(~0U, t, 3, 8);
    if (which == 51) out[i] = __shfl_down_sync(~0U, 0.5 * t, 5, 16) * 2;
    if (which == 52) out[i] = __shfl_xor_sync(~0U, t, 6) + __shfl_sync(~0U, t, 9, 4);
    if (which == 53 && t % 4 == 1) out[i] = __popc(__ballot_sync(0x22222222, t > 8)) + __any_sync(0x22222222, t == 5);
    if (which == 54) out[i] = __reduce_min_sync(~0U, 3 - t) + 100 + __popc(__match_any_sync(~0U, t / 3));
    if (which == 55) out[i] = __syncthreads_count(t % 3 == 0) + __syncthreads_and(t < 63);
    if (which == 56) { namespace cg = cooperative_groups; auto four = cg::tiled_partition<4>(cg::this_thread_block());
        out[i] = cg::reduce(four, t, cg::plus<int>()); }
    if (which == 57 && i == 70) printf("thread %d says %s\n", t, "hello");
    if (which == 60) for (int y = 0; y < 2; ++y) if (t / 16 % 2 == y) out[y * 64 + t % 32] = 1;
    if (which == 61) { tile[t] = in[i]; __syncthreads(); out[i] = tile[63 - t]; }
}
extern "C" void solve(const Byte* input, Byte* output, int, int, int which) {
    int *scratch, onHost = 0;
    cudaMalloc(&scratch, 512);
    if (which == 20) cudaFree(scratch);
    if (which == 22) output[0] = 1;
    if (which == 23) cudaMemset(output, 0, 129);
    if (which == 24) exit(3);
    if (which == 25) cudaMalloc(&scratch, 12ULL << 30);
    k<<<which == 26 ? 0 : 2, 64, which == 27 ? 50000 : 128>>>(input, output, which, which == 21 ? &onHost : scratch);
}
)";

class EmulatorTest : public Suite {
    Q_OBJECT

    EmulatedRun run(int which, double seconds = 0.5, const std::stop_token& stop = {}) const {
        return {m_build,
                rowsProblem(Dice(1).integers({ElementType::UInt8, {2, 64}}, 0, 255), which),
                {seconds},
                stop};
    }

    std::shared_ptr<const CpuBuild> m_build;

private Q_SLOTS:
    void initTestCase() {
        m_build = buildForCpu({.text = cases}, Signature::Rows, false, {});
        QVERIFY2(!m_build->hasErrors(), qPrintable(m_build->log));
    }

    void eachFaultIsNamedOnItsLine_data() {
        QTest::addColumn<int>("which");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("says");
        const auto row = [](int which, const char* expected, const char* says) {
            QTest::newRow(says) << which << expected << says;
        };
        row(1, "out-of-bounds 10", "Thread 0 of block 0 reads input[-1]");
        row(2, "out-of-bounds 11", "Thread 63 of block 0 writes element 64 of tile");
        row(3, "out-of-bounds 12", "element 32 of the dynamic shared memory");
        row(4, "uninitialised-read 13", "reads element 0 of tile");
        row(5, "uninitialised-read 14", "the array from line 57");
        row(6, "barrier-divergence 15", "48 of the block's threads go past it");
        row(7, "barrier-divergence 16", "waits at another");
        row(8, "barrier-divergence 17", "A GPU would hang");
        row(9, "race 18", "Blocks cannot wait");
        row(10, "race 19", "__syncthreads()");
        row(11, "race 20", "atomically updates");
        row(12, "out-of-bounds 21", "no multiple of 16");
        row(13, "out-of-bounds 22", "index 4 in local");
        row(14, "timeout 23", "after 0.5 s");
        row(15, "launch-error 24", "Thread 5 of block 0 divides");
        row(16, "launch-error 25", "Thread 9 of block 0 stopped the run");
        row(17, "out-of-bounds 26", "index 4 in weights");
        row(18, "race 27", "element 32 of tile");
        row(19, "out-of-bounds 28", "output[127]");
        row(20, "out-of-bounds 29", "after it was freed");
        row(21, "out-of-bounds 29", "in no array on the GPU");
        row(22, "out-of-bounds 59", "The host writes output[0]");
        row(23, "out-of-bounds 60", "129 bytes");
        row(24, "launch-error 61", "ended before solve returned");
        row(25, "launch-error 62", "MiB");
        row(26, "launch-error 63", "gridDim.x is 0");
        row(28, "barrier-divergence 29", "lane 16, which is not in its own mask");
        row(27, "launch-error 63", "50,000 bytes of shared memory");
    }
    void eachFaultIsNamedOnItsLine() {
        QFETCH(int, which);
        QFETCH(QString, expected);
        QFETCH(QString, says);
        const EmulatedRun emulated = run(which);
        const std::vector<Finding> faults = faultsIn(emulated);
        QVERIFY(!faults.empty());
        QCOMPARE(faults.front().id() + u' ' + QString::number(faults.front().line), expected);
        VERIFY_CONTAINS(faults.front().message, says);
        // Only a race may go on to a GPU, and not one that reads what was never written.
        const bool isSafe = expected.startsWith("race") && which != 18;
        QCOMPARE(whyUnsafe(emulated).isEmpty(), isSafe);
        if (!isSafe)
            QVERIFY_THROWS_EXCEPTION(std::logic_error, GpuRun(GpuBuild(), emulated, {}));
    }

    void rightCodeHasItsValuesAndNoFault_data() {
        QTest::addColumn<int>("which");
        QTest::addColumn<int>("element");
        QTest::addColumn<int>("value");
        QTest::newRow("a return before a barrier") << 40 << 66 << 37;
        QTest::newRow("all write the same value") << 41 << 0 << 7;
        QTest::newRow("a flat index into a shared matrix") << 42 << 40 << 41;
        QTest::newRow("a volatile warp reduction") << 43 << 64 << 32;
        QTest::newRow("the last block reads all") << 44 << 0 << 70;
        QTest::newRow("a lock") << 45 << 0 << 128;
        QTest::newRow("a test before an atomic") << 46 << 5 << 63;
        QTest::newRow("shuffle up") << 50 << 12 << 9;
        QTest::newRow("shuffle up, out of reach") << 50 << 10 << 10;
        QTest::newRow("shuffle down") << 51 << 42 << 47;
        QTest::newRow("shuffle down, out of reach") << 51 << 43 << 43;
        QTest::newRow("shuffle by xor and by index") << 52 << 10 << 12 + 9;
        QTest::newRow("votes of some lanes") << 53 << 1 << 6 + 1;
        QTest::newRow("reduce and match") << 54 << 31 << -28 + 100 + 2;
        QTest::newRow("barriers that vote") << 55 << 3 << 22;
        QTest::newRow("a tile's reduction") << 56 << 9 << 8 + 9 + 10 + 11;
    }
    void rightCodeHasItsValuesAndNoFault() {
        QFETCH(int, which);
        QFETCH(int, element);
        QFETCH(int, value);
        const EmulatedRun emulated = run(which);
        const std::vector<Finding> faults = faultsIn(emulated);
        QVERIFY2(faults.empty(), faults.empty() ? "" : qPrintable(faults.front().message));
        QCOMPARE(static_cast<int>(emulated.report().output.at(element)), value);
    }

    void eachLaunchHasItsOwnSizeOfDynamicSharedMemory() {
        constexpr const char* text = R"(__global__ void k(unsigned char* out, int words) {
    extern __shared__ int shared[];
    for (int word = threadIdx.x; word < words; word += 32) shared[word] = word / 100;
    __syncthreads();
    out[threadIdx.x] = shared[words - 1];
}
extern "C" void solve(const unsigned char*, unsigned char* output, int, int, int) {
    k<<<1, 32, 128>>>(output, 32);
    k<<<1, 32, 48000>>>(output + 32, 12000);
    k<<<1, 32, 2000>>>(output + 64, 500);
})";
        const EmulatedRun emulated(buildForCpu({.text = text}, Signature::Rows, false, {}),
                                   rowsProblem(Dice(1).integers({ElementType::UInt8, {3, 32}}, 0, 255), 0),
                                   {}, {});
        const std::vector<Finding> faults = faultsIn(emulated);
        QVERIFY2(faults.empty(), faults.empty() ? "" : qPrintable(faults.front().message));
        QCOMPARE(static_cast<int>(emulated.report().output.at(32)), 119);
        QCOMPARE(static_cast<int>(emulated.report().output.at(64)), 4);
    }

    void whatAKernelPrintsIsKept() { QCOMPARE(run(57).printed(), "thread 6 says hello\n"); }

    void lanesOfDifferentIterationsMakeDifferentRequests() {
        const RequestTotals totals = requestTotalsOf(run(60)).front();
        QCOMPARE(totals.stores.requests, 2 * 2 * 2);
        QCOMPARE(totals.stores.cost, 2 * 2 * 2);
    }

    void aPixelsInputsAreFollowedThroughSharedMemory() {
        const EmulatedRun emulated = run(61);
        const ThreadId writer = emulated.report().writers.at(64 + 5).thread;
        QCOMPARE(writer.thread, 5);
        const std::vector<BlockTrace::Read> expected{{0, 64 + 58, 1}};
        QVERIFY(BlockTrace(emulated, writer.block, {}).readsBehind(writer.thread, 1, 64 + 5) == expected);
    }

    void anEndlessRunCanBeCancelled() {
        std::stop_source stop;
        const std::jthread canceller([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, run(14, 3600, stop.get_token()));
    }
};

const bool registeredEmulatorTest = registerSuite<EmulatorTest>("app/kernels/emulator");

} // namespace
} // namespace warpscope::test

#include "emulator_test.moc"
