#include "tests/support/file_writers.h"

#include <tiffio.h>
#include <zip.h>

namespace warpscope::test {
namespace {

void packRow(const Array& row, int bits, std::byte* into) {
    if (bits == 8 * byteSize(row.type())) {
        std::copy_n(row.bytes(), row.byteCount(), into);
        return;
    }
    for (std::int64_t bit = 0; bit < row.count() * bits; ++bit) {
        if ((static_cast<std::int64_t>(row.at(bit / bits)) >> (bits - 1 - bit % bits) & 1) != 0)
            into[bit / 8] |= std::byte{0x80} >> bit % 8;
    }
}

void writePage(TIFF* tiff, const Array& samples, const TiffStorage& storage) {
    const auto [height, width, channels] =
        std::array<int, 3>{int(samples.extent(0)), int(samples.extent(1)), int(samples.extent(2))};
    const char kind = typeName(samples.type()).front();
    const int across = storage.tiled ? 16 : width;
    const int down = storage.tiled ? 16 : 5;
    std::map<std::uint32_t, int> tags = storage.tags;
    tags.insert({{TIFFTAG_IMAGEWIDTH, width},
                 {TIFFTAG_IMAGELENGTH, height},
                 {TIFFTAG_SAMPLESPERPIXEL, channels},
                 {TIFFTAG_BITSPERSAMPLE, 8 * byteSize(samples.type())},
                 {TIFFTAG_SAMPLEFORMAT, kind == 'f'   ? SAMPLEFORMAT_IEEEFP
                                        : kind == 'i' ? SAMPLEFORMAT_INT
                                                      : SAMPLEFORMAT_UINT},
                 {TIFFTAG_PHOTOMETRIC, channels < 3 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB},
                 {TIFFTAG_PLANARCONFIG, storage.planar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG},
                 {TIFFTAG_COMPRESSION, COMPRESSION_LZW},
                 {storage.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, down},
                 {storage.tiled ? TIFFTAG_TILEWIDTH : TIFFTAG_IMAGEWIDTH, across}});
    for (const auto& [tag, value] : tags) {
        if (const auto extra = static_cast<std::uint16_t>(value); tag == TIFFTAG_EXTRASAMPLES)
            TIFFSetField(tiff, tag, 1, &extra);
        else
            TIFFSetField(tiff, tag, value);
    }
    const int bits = tags[TIFFTAG_BITSPERSAMPLE];
    if (tags[TIFFTAG_PHOTOMETRIC] == PHOTOMETRIC_PALETTE) {
        std::vector<std::uint16_t> levels(1 << bits);
        std::ranges::generate(levels, [index = 0]() mutable { return 65535 - 257 * index++; });
        TIFFSetField(tiff, TIFFTAG_COLORMAP, levels.data(), levels.data(), levels.data());
    }
    if (!storage.description.isEmpty())
        TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, storage.description.constData());
    const int interleaved = storage.planar ? 1 : channels;
    const Array values = (storage.planar ? permuted(samples, {2, 0, 1}) : samples).flattened();
    const int rowBytes = divideRoundingUp(across * interleaved * bits, 8);
    const int tilesAcross = divideRoundingUp(width, across);
    for (int plane = 0, piece = 0; plane < channels / interleaved; ++plane) {
        for (int corner = 0; corner < divideRoundingUp(height, down) * tilesAcross; ++corner, ++piece) {
            const int top = corner / tilesAcross * down;
            const int left = corner % tilesAcross * across;
            const int rows = std::min(down, height - top);
            std::vector<std::byte> bytes((storage.tiled ? down : rows) * rowBytes);
            for (int y = 0; y < rows; ++y)
                packRow(values.slice(((plane * height + top + y) * width + left) * interleaved,
                                     std::min(across, width - left) * interleaved),
                        bits, &bytes[y * rowBytes]);
            (storage.tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(tiff, piece, bytes.data(),
                                                                           std::ssize(bytes));
        }
    }
    TIFFWriteDirectory(tiff);
}

} // namespace

void writeZip(const QString& path, const std::map<QByteArray, QByteArray>& members) {
    zip_t* zip = zip_open(qPrintable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : members)
        zip_file_add(zip, name, zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
    zip_close(zip);
}

void writeTiff(const QString& path, const std::vector<Array>& pages, const TiffStorage& storage) {
    TIFF* tiff = TIFFOpen(qPrintable(path), storage.bigEndian ? "wb" : storage.isBig ? "wl8" : "wl");
    for (const Array& page : pages)
        writePage(tiff, page, storage);
    TIFFClose(tiff);
}

} // namespace warpscope::test
