#include "app/files/images/image_file.h"
#include "tests/support/arrays.h"

#include <tiffio.h>

namespace warpscope::test {
namespace {

struct Storage {
    bool bigEndian = false;
    bool planar = false;
    bool tiled = false;
};

void writePage(TIFF* tiff, const Array& samples, const Storage& storage) {
    const auto [height, width, channels] =
        std::array<int, 3>{int(samples.extent(0)), int(samples.extent(1)), int(samples.extent(2))};
    const char kind = typeName(samples.type()).front();
    const int across = storage.tiled ? 16 : width;
    const int down = storage.tiled ? 16 : 5;
    const std::pair<ttag_t, int> tags[] = {
        {TIFFTAG_IMAGEWIDTH, width},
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
        {storage.tiled ? TIFFTAG_TILEWIDTH : TIFFTAG_IMAGEWIDTH, across}};
    for (const auto& [tag, value] : tags)
        TIFFSetField(tiff, tag, value);
    const Array planes =
        storage.planar ? permuted(samples, {2, 0, 1}) : samples.reshaped({1, height, width * channels});
    const std::int64_t pixelBytes = planes.slice(0, 1).byteCount() / height / width;
    for (int plane = 0, piece = 0; plane < planes.extent(0); ++plane) {
        for (int corner = 0; corner < divideRoundingUp(height, down) * divideRoundingUp(width, across);
             ++corner, ++piece) {
            const int top = corner / divideRoundingUp(width, across) * down;
            const int left = corner % divideRoundingUp(width, across) * across;
            const int rows = std::min(down, height - top);
            std::vector<std::byte> bytes((storage.tiled ? down : rows) * across * pixelBytes);
            for (int y = 0; y < rows; ++y)
                std::copy_n(planes.bytes() + ((plane * height + top + y) * width + left) * pixelBytes,
                            std::min(across, width - left) * pixelBytes, &bytes[y * across * pixelBytes]);
            (storage.tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(tiff, piece, bytes.data(),
                                                                           std::ssize(bytes));
        }
    }
    TIFFWriteDirectory(tiff);
}

class TiffTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void everyTypeStorageAndPageComesBack() {
        Dice dice(1);
        for (int trial = 0; trial < 80; ++trial) {
            const Storage storage{trial % 2 == 1, trial / 2 % 2 == 1, trial / 4 % 2 == 1};
            std::vector<Array> pages;
            TIFF* tiff = TIFFOpen(qPrintable(scratch("a.tif")), storage.bigEndian ? "wb"
                                                                : trial % 3 == 0  ? "wl8"
                                                                                  : "wl");
            for (int page = 0; page < 3; ++page) {
                const Layout layout{static_cast<ElementType>(trial / 8),
                                    {dice.between(1, 40), dice.between(1, 40), dice.oneIn(2) ? 1 : 3}};
                writePage(tiff, pages.emplace_back(dice.integers(layout, -30'000, 30'000)), storage);
            }
            TIFFClose(tiff);
            const QByteArray bytes = contentsOf(scratch("a.tif"));
            for (int page = 0; page < 3; ++page) {
                const Image image = readImage(bytes, page);
                QCOMPARE(image.pageCount, 3);
                QCOMPARE(firstDifference(pages[page], image.samples.reshaped(
                                                          {image.height(), image.width(), image.channels()})),
                         "");
            }
            VERIFY_CONTAINS(refusalOf([&] { readImage(bytes, 3); }), "no page 3");
        }
    }
};

const bool registeredTiffTest = registerSuite<TiffTest>("app/files/tiff");

} // namespace
} // namespace warpscope::test

#include "tiff_test.moc"
