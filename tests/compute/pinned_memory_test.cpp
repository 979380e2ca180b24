#include "compute/core/device.h"
#include "tests/support/suite.h"

namespace warpscope::test {
namespace {

class PinnedMemoryTest : public Suite {
    Q_OBJECT

    static Array megabytes(std::int64_t count) {
        return allocatePinned({ElementType::Int32, {count, 1 << 18}});
    }

private Q_SLOTS:
    void aPoolFullOfOldSizesStillKeepsANewOne() {
        {
            std::vector<Array> old(7);
            std::ranges::generate(old, [] { return megabytes(60); });
        }
        // The driver hands out cleared pages, so the mark lasts only in a block that was kept.
        constexpr std::int32_t mark = 0x5EED;
        *megabytes(20).data<std::int32_t>() = mark;
        const Array again = megabytes(20);
        QCOMPARE(*again.data<std::int32_t>(), mark);
        QVERIFY(megabytes(20).bytes() != again.bytes());
    }
};

const bool registeredPinnedMemoryTest =
    registerSuite<PinnedMemoryTest>("compute/pinned_memory", {.gpu = true});

} // namespace
} // namespace warpscope::test

#include "pinned_memory_test.moc"
