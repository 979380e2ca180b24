#include "app/files/npy_file.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"

namespace warpscope::test {
namespace {

QByteArray npyWith(const QByteArray& dictionary, const char* hex) {
    return QByteArray("\x93NUMPY\x01\x00", 8) + static_cast<char>(dictionary.size()) + '\0' + dictionary +
           QByteArray::fromHex(hex);
}

class NpyTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void everyTypeComesBack() {
        for (int type = 0; type <= static_cast<int>(ElementType::Float64); ++type) {
            const Array array = Dice(type).integers({static_cast<ElementType>(type), {3, 1, 5}}, -100, 100);
            QCOMPARE(firstDifference(array, readNpy(npyBytes(array)).values), "");
            QCOMPARE((npyBytes(array).size() - array.byteCount()) % 64, 0);
        }
    }

    void bigEndianColumnMajor() {
        const QByteArray bytes = npyWith("{'descr': '>u2', 'fortran_order': True, 'shape': (2, 3), }",
                                         "0001 0004 0002 0005 0003 0100");
        QCOMPARE(firstDifference(arrayOf<std::uint16_t>({2, 3}, {1, 2, 3, 4, 5, 256}), readNpy(bytes).values),
                 "");
    }

    void halfPrecisionIsWidened() {
        const NpyArray array =
            readNpy(npyWith("{'descr': '<f2', 'fortran_order': False, 'shape': (2,), }", "003c 00c1"));
        QVERIFY(array.halfPrecision);
        QCOMPARE(firstDifference(Array::from<float>({1, -2.5}), array.values), "");
    }

    void everyTruncationIsNamed() {
        const QByteArray whole = npyBytes(Array::from<float>({1, 2, 3}));
        for (qsizetype size = 6; size < whole.size(); ++size)
            VERIFY_CONTAINS(refusalOf([&] { readNpy(whole.left(size)); }), "truncated");
    }

    void impossibleHeadersAreRefused() {
        VERIFY_CONTAINS(refusalOf([] {
                            readNpy(npyWith("{'descr': '|O', 'fortran_order': False, 'shape': (1,)}", "00"));
                        }),
                        "\"|O\"");
        VERIFY_CONTAINS(
            refusalOf([] {
                readNpy(npyWith("{'descr': '<f4', 'fortran_order': False, 'shape': (4294967296, 4294967296)}",
                                "00"));
            }),
            "cannot be held");
    }
};

const bool registeredNpyTest = registerSuite<NpyTest>("app/files/npy");

} // namespace
} // namespace warpscope::test

#include "npy_test.moc"
