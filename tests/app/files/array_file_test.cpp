#include "app/files/arrays/hdf5_object.h"
#include "app/files/arrays/mat_file.h"
#include "app/files/spectra/curve_file.h"
#include "app/files/spectra/spectra_file.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"
#include "tests/support/file_writers.h"

#include <hdf5.h>
#include <matio.h>
#include <numeric>

namespace warpscope::test {
namespace {

using Arrays = std::map<QByteArray, Array>;

matvar_t* matVariable(const QByteArray& name, const Array& doubles, bool isComplex = false) {
    std::vector<std::size_t> axes(doubles.shape().rbegin(), doubles.shape().rend());
    axes.resize(std::max<std::size_t>(2, axes.size()), 1);
    mat_complex_split_t parts{doubles.bytes(), doubles.bytes()};
    return Mat_VarCreate(name, MAT_C_DOUBLE, MAT_T_DOUBLE, static_cast<int>(axes.size()), axes.data(),
                         isComplex ? static_cast<void*>(&parts) : doubles.bytes(),
                         isComplex ? MAT_F_COMPLEX : 0);
}

void writeMat(const QString& path, mat_ft version, matio_compression compression,
              const std::vector<matvar_t*>& variables) {
    mat_t* file = Mat_CreateVer(qPrintable(path), nullptr, version);
    for (matvar_t* variable : variables) {
        Mat_VarWrite(file, variable, compression);
        Mat_VarFree(variable);
    }
    Mat_Close(file);
}

QByteArray words(std::array<std::int32_t, 2> pair) {
    return {reinterpret_cast<const char*>(pair.data()), sizeof pair};
}

void writeHdf5(const QString& path, const Arrays& arrays, hid_t storedType) {
    const hid_t file = H5Fcreate(qPrintable(path), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT);
    const hid_t links = H5Pcreate(H5P_LINK_CREATE);
    H5Pset_create_intermediate_group(links, 1);
    for (const auto& [name, doubles] : arrays) {
        const std::vector<hsize_t> extents(doubles.shape().begin(), doubles.shape().end());
        const hid_t space = H5Screate_simple(doubles.rank(), extents.data(), nullptr);
        const hid_t dataset = H5Dcreate2(file, name, storedType, space, links, H5P_DEFAULT, H5P_DEFAULT);
        H5Dwrite(dataset, H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, doubles.bytes());
        H5Dclose(dataset);
        H5Sclose(space);
    }
    H5Pclose(links);
    H5Fclose(file);
}

class ArrayFileTest : public Suite {
    Q_OBJECT

    const Array m_scan = Dice(1).integers({ElementType::Float64, {2, 16, 64}}, 0, 4095);
    const Array m_dark = Dice(2).integers({ElementType::Float64, {50, 64}}, 0, 99);
    const Array m_wavelengths = Array::from([] {
        std::vector<double> nanometres(64);
        std::iota(nanometres.begin(), nanometres.end(), 800);
        return nanometres;
    }());
    const Arrays m_all{{"Fringes", m_scan}, {"Reference", m_dark}, {"Wavelengths", m_wavelengths}};

    Array bscanOf(const QStringList& words) const {
        QFile::remove(scratch("out.npy"));
        command(QStringList{"fingerprint", "--backend", "cpu", "--out", scratch("out.npy")} + words);
        return loadNpy(scratch("out.npy"));
    }

    // `path` holds m_all, and its background is larger than its scan.
    void checkAll(const QString& path, const QString& scanName) const {
        const Spectra spectra = openSpectra(readInputFile(path), {});
        QCOMPARE(spectra.array, scanName);
        QCOMPARE(spectra.volume.frames, 2);
        QCOMPARE(firstDifference(toFloat32(m_scan.slice(1, 1).reshaped({16, 64})),
                                 toFloat32(spectra.readFrame(1))),
                 "");
        const Array expected = bscanOf({writeScratch("scan.npy", npyBytes(m_scan)), "--background",
                                        writeScratch("dark.npy", npyBytes(m_dark)), "--calibration",
                                        writeScratch("nm.npy", npyBytes(m_wavelengths))});
        QCOMPARE(expected.shape(), (Shape{2, 16, 32}));
        QCOMPARE(firstDifference(expected, bscanOf({path, "--background", path, "--calibration", path})), "");
        QCOMPARE(
            firstDifference(expected, bscanOf({path + u':' + scanName, "--background", path + ":Reference",
                                               "--calibration", path + ":Wavelengths"})),
            "");
        QCOMPARE(openSpectra(readInputFile(path), {.variable = "Reference"}).lines(), 50);
        VERIFY_CONTAINS(refusalOf([&] { readCurve(readInputFile(path), CurveRole::Dispersion, 2); }),
                        "FILE:");
        VERIFY_CONTAINS(refusalOf([&] { openSpectra(readArrayFile(path + ":Nothing"), {}); }), scanName);
    }

private Q_SLOTS:
    void hdf5InAnyType() {
        Arrays grouped;
        for (const auto& [name, values] : m_all)
            grouped["run 1/" + name] = values;
        for (const hid_t type :
             {H5T_STD_U16LE, H5T_STD_I16BE, H5T_STD_I64LE, H5T_IEEE_F32BE, H5T_IEEE_F64LE}) {
            writeHdf5(scratch("scan.h5"), grouped, type);
            checkAll(scratch("scan.h5"), "run 1/Fringes");
        }
        VERIFY_CONTAINS(refusalOf([&] {
                            arraysIn(readInputFile(
                                writeScratch("short.h5", contentsOf(scratch("scan.h5")).chopped(900))));
                        }),
                        "truncated");
    }

    void npzBesideOtherTypes() {
        std::map<QByteArray, QByteArray> members;
        for (const auto& [name, values] : m_all)
            members[name + ".npy"] = npyBytes(values);
        members["title.npy"] = npyBytes(Array::from<float>({0})).replace("<f4", "<U1");
        writeZip(scratch("scan.npz"), members);
        checkAll(scratch("scan.npz"), "Fringes");
        members["Fringes.npy"].replace("<f8", "<c8");
        writeZip(scratch("scan.npz"), members);
        VERIFY_CONTAINS(refusalOf([&] { openSpectra(readInputFile(scratch("scan.npz")), {}); }),
                        "\"Fringes\" has elements of type \"<c8\"");
    }

    void matlabVariablesAndStructs() {
        for (const auto& [version, compression] : {std::pair(MAT_FT_MAT5, MAT_COMPRESSION_NONE),
                                                   {MAT_FT_MAT5, MAT_COMPRESSION_ZLIB},
                                                   {MAT_FT_MAT73, MAT_COMPRESSION_NONE}}) {
            const char* fields[] = {"Fringes", "Reference", "Wavelengths"};
            std::size_t one[] = {1, 1};
            matvar_t* record = Mat_VarCreateStruct("scan", 2, one, fields, 3);
            std::vector<matvar_t*> variables;
            for (const auto& [name, values] : m_all) {
                variables.push_back(matVariable(name, values));
                Mat_VarSetStructFieldByName(record, name, 0, matVariable(name, values));
            }
            writeMat(scratch("flat.mat"), version, compression, variables);
            checkAll(scratch("flat.mat"), "Fringes");
            writeMat(scratch("struct.mat"), version, compression, {record});
            checkAll(scratch("struct.mat"), "scan.Fringes");
        }
    }

    void matlabCellsAndStructArrays() {
        for (const mat_ft version : {MAT_FT_MAT5, MAT_FT_MAT73}) {
            const auto cellOf = [&](const char* name, std::size_t count) {
                std::size_t axes[] = {1, count};
                matvar_t* cell = Mat_VarCreate(name, MAT_C_CELL, MAT_T_CELL, 2, axes, nullptr, 0);
                for (int i = 0; std::cmp_less(i, count); ++i)
                    Mat_VarSetCell(cell, i, matVariable("", i == 1 ? m_dark : m_wavelengths));
                return cell;
            };
            const char* fields[] = {"raw"};
            std::size_t two[] = {1, 2};
            matvar_t* runs = Mat_VarCreateStruct("runs", 2, two, fields, 1);
            Mat_VarSetStructFieldByName(runs, "raw", 0, matVariable("", m_dark));
            Mat_VarSetStructFieldByName(runs, "raw", 1, matVariable("", m_scan));
            char letters[] = "ab";
            writeMat(scratch("nested.mat"), version, MAT_COMPRESSION_NONE,
                     {cellOf("c", 2), cellOf("long", mostMatMembers + 1), runs,
                      Mat_VarCreate("title", MAT_C_CHAR, MAT_T_UINT8, 2, two, letters, 0)});
            const std::vector<NamedArray> arrays = arraysIn(readInputFile(scratch("nested.mat")));
            QCOMPARE(namesOf(arrays), (QStringList{"c{1}", "c{2}", "long{:}", "runs(1).raw", "runs(2).raw"}));
            QCOMPARE(firstDifference(m_dark, arrays[1].readAll()), "");
            VERIFY_CONTAINS(refusalOf([&] { arrays[2].readAll(); }), "over 1,000 members");
            QCOMPARE(firstDifference(m_scan, arrays[4].readAll()), "");
            writeMat(scratch("both.mat"), version, MAT_COMPRESSION_NONE,
                     {cellOf("c", 2), matVariable("raw", m_scan)});
            QCOMPARE(openSpectra(readInputFile(scratch("both.mat")), {}).array, "raw");
        }
    }

    void aStructWithoutItsFieldNamesIsRefused() {
        const QString path = writeScratch("names.mat", contentsOf(":/samples/found-field-names.mat"));
        VERIFY_CONTAINS(refusalOf([&] { arraysIn(readInputFile(path)); }),
                        "field names are longer than the struct");
    }

    void aStructWithMoreMembersThanBytesIsRefused() {
        const char* fields[] = {"raw", "nm"};
        std::size_t axes[] = {3, 5};
        writeMat(scratch("many.mat"), MAT_FT_MAT5, MAT_COMPRESSION_NONE,
                 {Mat_VarCreateStruct("runs", 2, axes, fields, 2), matVariable("dark", m_dark)});
        QCOMPARE(arraysIn(readInputFile(scratch("many.mat"))).back().name, "dark");
        const QByteArray bytes =
            contentsOf(scratch("many.mat")).replace(words({3, 5}), words({3, 100'000'000}));
        VERIFY_CONTAINS(refusalOf([&] { arraysIn(readInputFile(writeScratch("many.mat", bytes))); }),
                        "declares 600,000,000 members");
    }

    void aNestedMatlabArrayOfTheWrongSizeIsRefused() {
        // The first member is long, so that the second lies several reads into the variable.
        const char* fields[] = {"first", "cell"};
        std::size_t one[] = {1, 1};
        matvar_t* record = Mat_VarCreateStruct("scan", 2, one, fields, 2);
        matvar_t* cell = Mat_VarCreate("", MAT_C_CELL, MAT_T_CELL, 2, one, nullptr, 0);
        Mat_VarSetCell(cell, 0, matVariable("", m_dark));
        Mat_VarSetStructFieldByName(
            record, "first", 0,
            matVariable("", Dice(4).integers({ElementType::Float64, {3001, 67}}, 0, 65535)));
        Mat_VarSetStructFieldByName(record, "cell", 0, cell);
        writeMat(scratch("whole.mat"), MAT_FT_MAT5, MAT_COMPRESSION_NONE, {record});

        const auto read = [&](int lines, bool isCompressed) {
            QByteArray bytes = contentsOf(scratch("whole.mat")).replace(words({64, 50}), words({64, lines}));
            if (isCompressed) {
                const QByteArray packed = qCompress(bytes.mid(128)).mid(4);
                bytes = bytes.left(128) + words({MAT_T_COMPRESSED, static_cast<int>(packed.size())}) + packed;
            }
            return arraysIn(readInputFile(writeScratch("changed.mat", bytes))).back().readAll();
        };
        for (const bool isCompressed : {false, true}) {
            QCOMPARE(firstDifference(m_dark, read(50, isCompressed)), "");
            VERIFY_CONTAINS(refusalOf([&] { read(51, isCompressed); }),
                            "declares 3,264 values, but holds 3,200");
            VERIFY_CONTAINS(refusalOf([&] { read(49, isCompressed); }),
                            "declares 3,136 values, but holds 3,200");
        }
    }

    void matlab73AsPythonWritesIt() {
        const QString path = scratch("python.mat");
        writeMat(path, MAT_FT_MAT73, MAT_COMPRESSION_NONE, {matVariable("raw", m_scan)});
        {
            // MATLAB ends the class's name with a zero; h5py pads it.
            const Hdf5Id file(H5Fopen(qPrintable(path), H5F_ACC_RDWR, H5P_DEFAULT));
            const Hdf5Id raw(H5Dopen2(file, "raw", H5P_DEFAULT));
            const Hdf5Id type(H5Tcopy(H5T_C_S1));
            H5Tset_size(type, 6);
            H5Tset_strpad(type, H5T_STR_NULLPAD);
            H5Adelete(raw, "MATLAB_class");
            H5Awrite(Hdf5Id(H5Acreate2(raw, "MATLAB_class", type, Hdf5Id(H5Screate(H5S_SCALAR)), H5P_DEFAULT,
                                       H5P_DEFAULT)),
                     type, "double");
        }
        QCOMPARE(firstDifference(m_scan, arraysIn(readInputFile(path)).front().readAll()), "");
    }

    void matlabVersion4IsReadAndComplexIsNamed() {
        const Array frame = m_scan.reshaped({32, 64});
        writeMat(scratch("old"), MAT_FT_MAT4, MAT_COMPRESSION_NONE,
                 {matVariable("nm", m_wavelengths), matVariable("raw", frame)});
        QCOMPARE(
            firstDifference(toFloat32(frame), openSpectra(readInputFile(scratch("old")), {}).readFrame(0)),
            "");
        VERIFY_CONTAINS(
            refusalOf([&] { readInputFile(writeScratch("short", contentsOf(scratch("old")).chopped(8))); }),
            "version 4, but it is truncated");
        writeMat(scratch("complex.mat"), MAT_FT_MAT5, MAT_COMPRESSION_NONE,
                 {matVariable("nm", m_wavelengths), matVariable("raw", frame, true)});
        VERIFY_CONTAINS(refusalOf([&] { openSpectra(readInputFile(scratch("complex.mat")), {}); }),
                        "\"raw\" is complex");
    }

    void aTiffStackIsSpectraOnlyOnRequest() {
        const Array counts = Dice(3).integers({ElementType::UInt16, {3, 16, 64}}, 0, 4095);
        const auto page = [&](int number) { return counts.slice(number, 1).reshaped({16, 64, 1}); };
        writeTiff(scratch("stack.tif"), {page(0), page(1), page(2)});
        const QString plain = writeScratch("stack.npy", npyBytes(counts));
        QCOMPARE(bscanOf({plain}).shape(), (Shape{3, 16, 32}));
        for (const QString lines : {"auto", "24", "6"})
            QCOMPARE(firstDifference(bscanOf({plain, "--lines", lines}),
                                     bscanOf({scratch("stack.tif"), "--input", "spectra", "--lines", lines})),
                     "");
        VERIFY_CONTAINS(command({"fingerprint", scratch("stack.tif")}).err, "--input spectra");
    }
};

const bool registeredArrayFileTest = registerSuite<ArrayFileTest>("app/files/array_file");

} // namespace
} // namespace warpscope::test

#include "array_file_test.moc"
