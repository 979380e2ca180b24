#include "app/files/npy_file.h"
#include "app/files/spectra/layout_guess.h"
#include "app/files/spectra/spectra_file.h"
#include "compute/fingerprint/simulation.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"
#include "tests/support/file_writers.h"

#include <QDir>
#include <QStringEncoder>
#include <QtEndian>

#include <matio.h>

namespace warpscope::test {
namespace {

QByteArray textOf(const Array& values, std::int64_t columns, const char* separator = " ",
                  const char* lineEnd = "\n") {
    QByteArray text;
    for (std::int64_t i = 0; i < values.count(); ++i)
        text += QByteArray::number(values.at(i), 'g', 9) + ((i + 1) % columns == 0 ? lineEnd : separator);
    return text;
}

Array allFrames(const Spectra& spectra) {
    Array all(ElementType::Float32, {spectra.volume.frames, spectra.lines(), spectra.samples()});
    for (int frame = 0; frame < spectra.volume.frames; ++frame)
        convertSamples(spectra.readFrame(frame), all.slice(frame, 1));
    return all;
}

void writeMat(const QString& path, mat_ft version, matio_compression compression, const Array& values) {
    mat_t* file = Mat_CreateVer(qPrintable(path), nullptr, version);
    std::vector<std::size_t> axes(values.shape().rbegin(), values.shape().rend());
    double small[] = {1, 2};
    std::size_t smallAxes[] = {1, 2};
    for (matvar_t* variable : {Mat_VarCreate("gain", MAT_C_DOUBLE, MAT_T_DOUBLE, 2, smallAxes, small, 0),
                               Mat_VarCreate("Spectra", MAT_C_SINGLE, MAT_T_SINGLE, values.rank(),
                                             axes.data(), values.bytes(), 0)}) {
        Mat_VarWrite(file, variable, compression);
        Mat_VarFree(variable);
    }
    Mat_Close(file);
}

class SpectraTest : public Suite {
    Q_OBJECT

    static Spectra open(const QString& path, const SpectraLayout& layout = {}) {
        return openSpectra(readInputFile(path), layout);
    }

    const Array m_counts = Dice(1).integers({ElementType::UInt16, {3, 70, 256}}, 0, 4095);
    const Array m_expected = toFloat32(m_counts);
    const SpectraLayout m_layout{256, 70};

private Q_SLOTS:
    void textInEverySpelling() {
        const QByteArray column = textOf(m_counts, 1);
        const QByteArray spellings[] = {
            column,
            column.chopped(1),
            textOf(m_counts, 1, "", "\r\n"),
            textOf(m_counts, 1, "", "\r"),
            textOf(m_counts, 1, "", ".0\n"),
            textOf(m_counts, 1, "", ",0\n"),
            "\xEF\xBB\xBF"
            "Scan 7\ncounts\n" +
                column + "\n\n",
            QByteArray(column).insert(column.indexOf('\n', 200'000), "\n\n# pause"),
            QStringEncoder(QStringEncoder::Utf16LE).encode(QString(column)),
            textOf(m_counts, 256),
            textOf(m_counts, 256, "\t"),
            textOf(m_counts, 256, ", "),
            textOf(m_counts, 256, ",0;", ",0\r\n"),
            textOf(permuted(m_counts.reshaped({210, 256}), {1, 0}), 210)};
        for (const QByteArray& text : spellings)
            QCOMPARE(firstDifference(m_expected, allFrames(open(writeScratch("frames.txt", text), m_layout))),
                     "");
        QCOMPARE(firstDifference(m_expected.reshaped({1, 210, 256}),
                                 allFrames(open(writeScratch("frames.txt", textOf(m_counts, 256))))),
                 "");
    }

    void damagedTextSpoilsOneFrameAndNamesItsLine() {
        for (const int line : {5, 20'000, 50'001}) {
            QByteArrayList lines = textOf(m_counts, 1).split('\n');
            lines[line - 1] = "7x1";
            const Spectra spectra = open(writeScratch("frames.txt", lines.join('\n')), m_layout);
            const int bad = line / (70 * 256);
            VERIFY_CONTAINS(refusalOf([&] { spectra.readFrame(bad); }),
                            QLocale(QLocale::English).toString(line) + ": expected a finite number");
            QCOMPARE(firstDifference(m_expected.slice((bad + 1) % 3, 1).reshaped({70, 256}),
                                     spectra.readFrame((bad + 1) % 3)),
                     "");
        }
    }

    void rawInEveryType() {
        for (const QString& name : rawTypeNames()) {
            const Array stored =
                Dice(2).integers({rawTypeNamed(name), {2, 5, 33}}, name.startsWith(u'u') ? 0 : -100, 200);
            QByteArray bytes = rawBytes(stored);
            SpectraLayout layout{.samples = 33, .lines = 5, .type = stored.type(), .offset = 7};
            QCOMPARE(firstDifference(
                         toFloat32(stored),
                         allFrames(open(writeScratch("frames.raw", "header\n" + bytes + "tail"), layout))),
                     "");
            for (qsizetype at = 0; at < bytes.size(); at += byteSize(stored.type()))
                std::reverse(bytes.begin() + at, bytes.begin() + at + byteSize(stored.type()));
            layout.bigEndian = true;
            QCOMPARE(firstDifference(toFloat32(stored),
                                     allFrames(open(writeScratch("frames.raw", "header\n" + bytes), layout))),
                     "");
        }
        QCOMPARE(open(writeScratch("high.raw", rawBytes(Array::from<std::uint16_t>({0xFFF0, 0x0010}))),
                      {.samples = 2, .shift = 4})
                     .readFrame(0)
                     .at(0),
                 4095);
    }

    void aRawLayoutIsGuessed() {
        const Array counts = fingerprint::Fingertip{.frames = 1, .lines = 40}.scan();
        const auto guessFor = [&](const QByteArray& bytes) {
            const auto guess = guessRawLayout(readInputFile(writeScratch("guess.raw", bytes)));
            return !guess ? "nothing"
                          : QString("%1 %2 %3 %4")
                                .arg(*guess->samples)
                                .arg(rawTypeName(guess->type) + (guess->bigEndian ? " swapped" : ""))
                                .arg(guess->offset)
                                .arg(guess->shift);
        };
        QCOMPARE(guessFor(QByteArray(100, '\0') + rawBytes(counts)), "2048 u16 100 0");
        QCOMPARE(guessFor(rawBytes(toFloat32(counts))), "2048 f32 0 0");
        QCOMPARE(guessFor(rawBytes(permuted(permuted(counts, {2, 1, 0}).slice(300, 1500), {2, 1, 0}))),
                 "1500 u16 0 0");
        for (std::uint16_t& count : counts.values<std::uint16_t>())
            count = qbswap<quint16>(count << 4);
        QCOMPARE(guessFor(rawBytes(counts)), "2048 u16 swapped 0 4");
        QCOMPARE(guessFor(rawBytes(Dice(3).integers({ElementType::UInt8, {100'000}}, 0, 255))), "nothing");
    }

    void narrowCountsAreGuessedInTheirOwnByteOrder() {
        for (const double radiansPerSample : {0.05, 0.4, 1.3, 2.5}) {
            const Array counts(ElementType::UInt16, {40, 1024});
            Dice dice(4);
            for (int i = 0; i < counts.count(); ++i)
                counts.data<std::uint16_t>()[i] =
                    2041 +
                    std::lround(32 * std::cos(radiansPerSample * (i % 1024) * (1 + i % 1024 / 9000.0))) +
                    dice.between(-2, 2);
            const auto guessFor = [&](const QByteArray& bytes) {
                const auto guess = guessRawLayout(readInputFile(writeScratch("guess.raw", bytes)));
                return guess ? flagsFor(*guess) : "nothing";
            };
            QCOMPARE(guessFor(rawBytes(counts)), "--samples 1024 --dtype u16 --offset 0");
            QCOMPARE(guessFor("abc" + rawBytes(counts)), "--samples 1024 --dtype u16 --offset 3");
            const Array wide(ElementType::UInt32, counts.shape());
            std::ranges::copy(counts.values<std::uint16_t>(), wide.data<std::uint32_t>());
            if (radiansPerSample < 1)
                QCOMPARE(guessFor(rawBytes(wide)), "--samples 1024 --dtype u32 --offset 0");
            swapBytes(counts);
            QCOMPARE(guessFor(rawBytes(counts)), "--samples 1024 --dtype u16 --offset 0 --big-endian");
            VERIFY_CONTAINS(open(scratch("guess.raw")).notes.join(u' '), "with --big-endian");
        }
    }

    void knownFormatsAndTextAreNeverSamples() {
        const QByteArray noise = rawBytes(m_counts);
        writeZip(scratch("book.xlsx"),
                 {{"[Content_Types].xml", noise.left(900)}, {"xl/workbook.xml", noise}});
        writeZip(scratch("frames.zip"), {{"frame.raw", noise}});
        const std::pair<QString, const char*> cases[] = {
            {writeScratch("scan.txt.gz", "\x1F\x8B\x08" + noise), "gzip archive; unpack it first"},
            {writeScratch("scan.h5", "\x89HDF\r\n\x1A\n" + noise), "HDF5 file is damaged"},
            {scratch("book.xlsx"), "save it as CSV"},
            {scratch("frames.zip"), "unpack it first"},
            {writeScratch("prose.txt", QByteArray("Dear reader\n").repeated(900)), "expected numbers"},
            {writeScratch("line.txt", QByteArray("Dear reader ").repeated(900)), "expected numbers"},
            {writeScratch("gbk.txt", QByteArray("\xC9\xBD\xF0\xB0\n").repeated(900)), "expected numbers"}};
        for (const auto& [path, cure] : cases) {
            SpectraLayout layout{.samples = 4, .lines = 4, .type = ElementType::UInt8, .typeIsGiven = true};
            VERIFY_CONTAINS(refusalOf([&, file = path] { open(file, layout); }), cure);
            layout.offset = 8;
            VERIFY_CONTAINS(refusalOf([&, file = path] { open(file, layout); }),
                            path.endsWith(".txt") ? "this is text" : cure);
        }
        const Array printable = Dice(5).integers({ElementType::UInt8, {4, 64}}, 100, 200);
        const SpectraLayout bytes{.samples = 64, .type = ElementType::UInt8, .typeIsGiven = true};
        QCOMPARE(open(writeScratch("bright.raw", rawBytes(printable)), bytes).readFrame(0).at(70),
                 printable.at(70));
        VERIFY_CONTAINS(refusalOf([&] { open(scratch("bright.raw")); }), "--dtype");
    }

    void anAxisIsNoSpectrum() {
        for (const int samples : {100, 2048}) {
            const Array counts =
                Dice(6).integers({ElementType::Float32, {samples == 100 ? 4 : 40, samples}}, 0, 4095);
            const Array table(ElementType::Float32, {counts.extent(0) + 1, samples});
            for (int i = 0; i < table.count(); ++i)
                table.data<float>()[i] = i < samples ? 800 + 0.0625F * i : counts.at(i - samples);
            for (const QByteArray& text :
                 {textOf(permuted(table, {1, 0}), table.extent(0), ","), textOf(table, samples, "\t")}) {
                const Spectra spectra = open(writeScratch("axis.csv", text));
                QCOMPARE(firstDifference(counts, spectra.readFrame(0)), "");
                VERIFY_CONTAINS(spectra.notes.join(u' '), "taken for an axis");
            }
        }
    }

    void pandasLabelsAreNoValues() {
        const Array counts = Dice(7).integers({ElementType::Float32, {9, 40}}, 0, 4095);
        QByteArray down = "nm,0,1,2,3,4,5,6,7,8";
        QByteArray across;
        for (int sample = 0; sample < 40; ++sample) {
            across += ',' + QByteArray::number(800 + 0.25 * sample);
            down += '\n' + QByteArray::number(800 + 0.25 * sample);
            for (int line = 0; line < 9; ++line)
                down += ',' + QByteArray::number(counts.at(line * 40 + sample));
        }
        for (int i = 0; i < counts.count(); ++i)
            across += (i % 40 == 0 ? '\n' + QByteArray::number(i / 40) : QByteArray()) + ',' +
                      QByteArray::number(counts.at(i));
        for (const QByteArray& text : {down, across})
            QCOMPARE(firstDifference(counts, open(writeScratch("frame.csv", text)).readFrame(0)), "");
    }

    void aPartialLineGetsTheNumbersAndACure() {
        const QString path =
            writeScratch("odd.raw", QByteArray(100, '\0') +
                                        rawBytes(fingerprint::Fingertip{.frames = 1, .lines = 9}.scan()));
        VERIFY_CONTAINS(refusalOf([&] { open(path); }),
                        "36,964 bytes make 9 lines of 2048 u16 samples with 100 bytes left over");
        VERIFY_CONTAINS(refusalOf([&] { open(path); }), "--offset 100");
        VERIFY_CONTAINS(refusalOf([&] { open(path, {.samples = 1000}); }),
                        "it looks like --samples 2048 --dtype u16 --offset 100");
        VERIFY_CONTAINS(open(path, {.lines = 4, .offset = 100}).notes.join(u' '),
                        "2,048 values after the last whole frame");
    }

    void matlabFilesOfEveryVersion() {
        for (const auto& [version, compression] :
             {std::pair(MAT_FT_MAT5, MAT_COMPRESSION_NONE), std::pair(MAT_FT_MAT5, MAT_COMPRESSION_ZLIB),
              std::pair(MAT_FT_MAT73, MAT_COMPRESSION_ZLIB)}) {
            for (const Array& stored :
                 {m_expected, m_expected.reshaped({210, 256}), permuted(m_expected, {0, 2, 1})}) {
                writeMat(scratch("scan.mat"), version, compression, stored);
                QCOMPARE(firstDifference(m_expected, allFrames(open(scratch("scan.mat"), m_layout))), "");
            }
            VERIFY_CONTAINS(refusalOf([&] { open(scratch("scan.mat"), {.variable = "spectra"}); }),
                            "Spectra");
            VERIFY_CONTAINS(
                refusalOf([&] {
                    allFrames(open(writeScratch("short.mat", contentsOf(scratch("scan.mat")).chopped(9000))));
                }),
                "truncated");
        }
    }

    void aFolderIsReadInNaturalOrder() {
        QDir().mkpath(scratch("frames"));
        const char* names[] = {"frames/f2.npy", "frames/F9.npy", "frames/f10.npy"};
        for (int frame = 0; frame < 3; ++frame)
            writeScratch(names[frame], npyBytes(m_counts.slice(frame, 1).reshaped({70, 256})));
        writeScratch("frames/notes.txt", "left index finger");
        QCOMPARE(firstDifference(m_expected, allFrames(open(scratch("frames")))), "");
        writeScratch("frames/f1.npy", npyBytes(m_counts.reshaped({210, 256})));
        VERIFY_CONTAINS(refusalOf([&] { open(scratch("frames")).readFrame(0); }),
                        "f1.npy: its frames × lines × samples are 1×210×256");
    }

    void aThorlabsArchiveGivesItsScanLines() {
        QByteArray header = "<Ocity><DataFiles>";
        std::map<QByteArray, QByteArray> members{
            {R"(data\Chirp.data)", rawBytes(m_expected.flattened().slice(0, 256))}};
        for (int frame = 0; frame < 3; ++frame) {
            const QByteArray name = R"(data\Spectral)" + QByteArray::number(frame) + ".data";
            header +=
                R"(<DataFile SizeZ="256" SizeX="72" BytesPerPixel="2" ApoRegionStart0="0" ApoRegionEnd0="2" ScanRegionStart0="2" ScanRegionEnd0="72">)" +
                name + "</DataFile>";
            members[name] =
                QByteArray(512, '\1') + QByteArray(512, '\3') + rawBytes(m_counts.slice(frame, 1));
        }
        members["Header.xml"] = header + "</DataFiles><SpacingX>0.0025</SpacingX></Ocity>";
        writeZip(scratch("scan.oct"), members);
        const Spectra spectra = open(scratch("scan.oct"));
        QCOMPARE(firstDifference(m_expected, allFrames(spectra)), "");
        QCOMPARE(spectra.positions.at(9), m_expected.at(9));
        QCOMPARE(spectra.reference.at(9), 0x0202);
        QCOMPARE(spectra.pitchMicrons.width(), 2.5);

        VERIFY_CONTAINS(
            refusalOf([&] { open(writeScratch("short.oct", contentsOf(scratch("scan.oct")).chopped(500))); }),
            "truncated");
        members[R"(data\Spectral1.data)"].chop(2);
        writeZip(scratch("scan.oct"), members);
        VERIFY_CONTAINS(refusalOf([&] { open(scratch("scan.oct")).readFrame(1); }),
                        "36,862 bytes, but the header declares 36,864");
    }
};

const bool registeredSpectraTest = registerSuite<SpectraTest>("app/files/spectra");

} // namespace
} // namespace warpscope::test

#include "spectra_test.moc"
