#include "app/files/signatures.h"

#include <QObject>

namespace warpscope {

std::optional<ForeignFormat> foreignFormatOf(const QByteArray& head) {
    using namespace Qt::StringLiterals;
    const auto archive = [](const char* name) {
        return ForeignFormat{QObject::tr("a %1 archive").arg(name), QObject::tr("unpack it first")};
    };
    const auto table = [](const char* name) {
        return ForeignFormat{QObject::tr("a table in the %1 format").arg(name),
                             QObject::tr("save it as CSV")};
    };
    const auto image = [](const char* name) {
        return ForeignFormat{QObject::tr("an image in the %1 format, which is not supported").arg(name),
                             QObject::tr("save it as PNG or TIFF")};
    };
    const auto data = [](const char* name, bool mayHoldRawSamples) {
        const QString save = QObject::tr("save its numbers as .npy, HDF5 or CSV");
        return ForeignFormat{QObject::tr("a file in the %1 format").arg(name),
                             mayHoldRawSamples ? QObject::tr("%1, or skip its header with --offset").arg(save)
                                               : save,
                             mayHoldRawSamples};
    };
    if (head.startsWith("PK\3\4") && head.contains("xl/") &&
        (head.contains("[Content_Types].xml") || head.contains("xl/workbook") ||
         head.contains("xl/worksheets")))
        return table("Excel (xlsx)");
    struct Signature {
        qsizetype offset;
        QByteArray bytes;
        ForeignFormat format;
    };
    const Signature signatures[] = {
        {0, "\x1F\x8B\x08", archive("gzip")},
        {4, "1AY&SY", archive("bzip2")},
        {0, "\xFD\x37zXZ", archive("xz")},
        {0, "\x28\xB5\x2F\xFD", archive("Zstandard")},
        {0, "\x04\x22\x4D\x18", archive("LZ4")},
        {0, "7z\xBC\xAF", archive("7z")},
        {0, "Rar!\x1A\x07", archive("RAR")},
        {257, "ustar\0"_ba, archive("tar")},
        {257, "ustar  \0"_ba, archive("tar")},
        {0, "\xD0\xCF\x11\xE0", table("old Excel (xls)")},
        {30, "mimetypeapplication/vnd.oasis.opendocument.spreadsheet", table("OpenDocument")},
        {0, "PAR1\x15", table("Parquet")},
        {0, "ARROW1\0"_ba, table("Feather")},
        {0, "SQLite format 3\0"_ba, table("SQLite")},
        {4, "ftypavif", image("AVIF")},
        {4, "ftyphei", image("HEIF")},
        {4, "ftypmif1", image("HEIF")},
        {4, "jP  \r\n", image("JPEG 2000")},
        {0, "\xFF\x4F\xFF\x51", image("JPEG 2000")},
        {4, "JXL \r\n", image("JPEG XL")},
        {0, "\x76\x2F\x31\x01", image("OpenEXR")},
        {0, "8BPS\0"_ba, image("Photoshop")},
        {0, "P5\n", data("PGM", true)},
        {0, "P6\n", image("PPM")},
        {4, "ftyp", data("MP4", false)},
        {0, "%PDF-", data("PDF", false)},
        {0, "\x80\x04\x95", data("Python pickle", false)},
        {0, "\x80\x05\x95", data("Python pickle", false)},
        {0, "\x7F\x45LF", data("ELF", false)},
        {128, "DICM", data("DICOM", true)},
        {0, "TDSm", data("LabVIEW TDMS", true)},
        {0, "CDF\x01", data("netCDF 3", true)},
        {0, "CDF\x02", data("netCDF 3", true)},
        {0, "SIMPLE  =", data("FITS", true)},
        {0, "NRRD000", data("NRRD", true)},
        {344, "n+1\0"_ba, data("NIfTI", true)},
        {8, "WAVEfmt ", data("WAV", true)},
        {8, "AVI LIST", data("AVI", false)}};
    for (const Signature& signature : signatures) {
        if (head.mid(signature.offset, signature.bytes.size()) == signature.bytes)
            return signature.format;
    }
    return std::nullopt;
}

} // namespace warpscope
