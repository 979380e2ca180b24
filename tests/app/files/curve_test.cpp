#include "app/files/spectra/curve_file.h"
#include "app/files/spectra/octproz_file.h"
#include "compute/fingerprint/calibration.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"

#include <QBuffer>

namespace warpscope::test {
namespace {

class CurveTest : public Suite {
    Q_OBJECT

    std::vector<double> read(const QByteArray& bytes, CurveRole role = CurveRole::Calibration) const {
        return readCurve(readInputFile(writeScratch("curve", bytes)), role, 3).values;
    }

private Q_SLOTS:
    void whatIsWrittenIsReadBack() {
        for (const std::vector<double>& curve :
             {fingerprint::evenlySpaced(0, 1023, 1024), fingerprint::polynomialCurve({0.3, 900, 123.4}, 1024),
              fingerprint::evenlySpaced(-4.1, 3.3, 500)}) {
            for (const char* extension : {"bin", "csv", "txt", "npy"}) {
                QBuffer buffer;
                buffer.open(QIODevice::WriteOnly);
                writeCurve(curve, extension, buffer);
                QCOMPARE(firstDifference(Array::from(curve), Array::from(read(buffer.data())), 1e-4), "");
            }
            QCOMPARE(read(rawBytes(Array::from(curve))), curve);
        }
    }

    void jsonIsSearchedByRole() {
        const QByteArray json = R"({"dark": [5, 6], "fit": {"klinear": [0, 1.5]}, "Dispersion": [0.1, 0.2]})";
        QCOMPARE(read(json), (std::vector{0.0, 1.5}));
        QCOMPARE(read(json, CurveRole::Dispersion), (std::vector{0.1, 0.2}));
        QCOMPARE(read("[1, 2]"), (std::vector{1.0, 2.0}));
        VERIFY_CONTAINS(refusalOf([&] { read(R"({"a": [1, 2], "b": [3, 4]})"); }), "a, b");
        VERIFY_CONTAINS(refusalOf([&] { read("[1, null, 3]"); }), "entry 1");
        VERIFY_CONTAINS(refusalOf([&] { read(json.chopped(5)); }), "truncated");
    }

    void octprozSettingsGiveCurvesAndALayout() {
        const QByteArray ini = "[Virtual%20OCT%20System]\r\nbit_depth=12\r\nwidth=1664\r\nheight=512\r\n\r\n["
                               "processing]\r\nresampling_c0=1\r\nresampling_c1=2\r\nresampling_c2="
                               "4\r\nresampling_c3=8\r\ndispersion_compensation_d2=-8\r\n";
        QCOMPARE(
            readCurve(readInputFile(writeScratch("curve", ini)), CurveRole::Calibration, 101).values.at(50),
            4.0);
        QCOMPARE(read(ini, CurveRole::Dispersion), (std::vector{0.0, -2.0, -8.0}));
        const SpectraLayout layout = *readOctprozSettings(readInputFile(scratch("curve")))->layout;
        QVERIFY(layout.samples == 1664 && layout.lines == 512 && layout.type == ElementType::UInt16);
        VERIFY_CONTAINS(refusalOf([&] { read("[processing]\nresampling_c1=many\n"); }),
                        "resampling_c1: expected a number");
    }

    void aColumnIsChosenByRoleNameOrNumber() {
        const QByteArray text = "pixel,wavelength,phase\n0,800,0.5\n1,810,0.25\n2,820,0.75\n";
        QCOMPARE(read(text), (std::vector{800.0, 810.0, 820.0}));
        QCOMPARE(read(text, CurveRole::Dispersion), (std::vector{0.5, 0.25, 0.75}));
        for (const char* column : {":phase", ":2"})
            QCOMPARE(
                readCurve(readArrayFile(scratch("curve") + column), CurveRole::Calibration, 3).values.at(2),
                0.75);
        VERIFY_CONTAINS(refusalOf([&] { read(text, CurveRole::Background); }), "FILE:wavelength");
    }

    void integersAreNotTakenForFloats() {
        for (const ElementType type : {ElementType::UInt8, ElementType::UInt16, ElementType::Int32}) {
            const Array table(type, {600});
            visitElementType(type, [&]<typename T>(T) {
                for (int j = 0; j < 600; ++j)
                    table.data<T>()[j] = static_cast<T>(j * 0.33);
            });
            VERIFY_CONTAINS(refusalOf([&] { read(rawBytes(table)); }), "saved as integers");
        }
    }
};

const bool registeredCurveTest = registerSuite<CurveTest>("app/files/curve");

} // namespace
} // namespace warpscope::test

#include "curve_test.moc"
