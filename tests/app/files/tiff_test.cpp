#include "app/files/images/image_file.h"
#include "tests/support/arrays.h"
#include "tests/support/file_writers.h"

#include <tiffio.h>

namespace warpscope::test {
namespace {

Array withChannelAxis(const Image& image) {
    return image.samples.reshaped({image.height(), image.width(), image.channels()});
}

class TiffTest : public Suite {
    Q_OBJECT

    QByteArray tiffOf(const Array& samples, const TiffStorage& storage) const {
        writeTiff(scratch("a.tif"), {samples}, storage);
        return contentsOf(scratch("a.tif"));
    }
    Image imageOf(const Array& samples, const std::map<std::uint32_t, int>& tags) const {
        return readImage(tiffOf(samples, {.tags = tags}));
    }

private Q_SLOTS:
    void everyTypeStorageAndPageComesBack() {
        Dice dice(1);
        for (int trial = 0; trial < 80; ++trial) {
            std::vector<Array> pages(3);
            for (Array& page : pages)
                page = dice.integers({static_cast<ElementType>(trial / 8),
                                      {dice.between(1, 40), dice.between(1, 40), dice.oneIn(2) ? 1 : 3}},
                                     -30'000, 30'000);
            writeTiff(scratch("a.tif"), pages,
                      {trial % 2 == 1, trial / 2 % 2 == 1, trial / 4 % 2 == 1, trial % 3 == 0});
            const QByteArray bytes = contentsOf(scratch("a.tif"));
            for (int page = 0; page < 3; ++page) {
                const Image image = readImage(bytes, page);
                QCOMPARE(image.pageCount, 3);
                QCOMPARE(firstDifference(pages[page], withChannelAxis(image)), "");
            }
            VERIFY_CONTAINS(refusalOf([&] { readImage(bytes, 3); }), "no page 3");
        }
    }

    void packedSamplesComeBack() {
        using enum ElementType;
        Dice dice(2);
        for (const int bits : {1, 2, 3, 4, 7, 10, 12, 14, 20}) {
            for (const bool isSigned : {false, true}) {
                const ElementType type = bits < 8    ? (isSigned ? Int8 : UInt8)
                                         : bits < 16 ? (isSigned ? Int16 : UInt16)
                                         : isSigned  ? Int32
                                                     : UInt32;
                const int low = isSigned ? -(1 << (bits - 1)) : 0;
                const Array samples =
                    dice.integers({type, {19, 21, dice.oneIn(2) ? 1 : 3}}, low, low + (1 << bits) - 1);
                const TiffStorage storage{
                    dice.oneIn(2), dice.oneIn(2), dice.oneIn(2), false, {{TIFFTAG_BITSPERSAMPLE, bits}}};
                QCOMPARE(firstDifference(samples, withChannelAxis(readImage(tiffOf(samples, storage)))), "");
            }
        }
    }

    void everyOrientationKeepsTheType() {
        const std::vector<float> shown[] = {
            {-1, 2, 3, 4, 5, 300}, {3, 2, -1, 300, 5, 4}, {300, 5, 4, 3, 2, -1}, {4, 5, 300, -1, 2, 3},
            {-1, 4, 2, 5, 3, 300}, {4, -1, 5, 2, 300, 3}, {300, 3, 5, 2, 4, -1}, {3, 300, 2, 5, -1, 4}};
        for (const Array& stored :
             {arrayOf<std::int16_t>({2, 3, 1}, {-1, 2, 3, 4, 5, 300}), arrayOf({2, 3, 1}, shown[0])}) {
            for (int orientation = 1; orientation <= 8; ++orientation) {
                const Array samples = imageOf(stored, {{TIFFTAG_ORIENTATION, orientation}}).samples;
                QCOMPARE(samples.type(), stored.type());
                QCOMPARE(firstDifference(
                             arrayOf(orientation < 5 ? Shape{2, 3} : Shape{3, 2}, shown[orientation - 1]),
                             toFloat32(samples)),
                         "");
            }
        }
    }

    void whiteIsZeroKeepsEveryLevel() {
        const Image image = imageOf(arrayOf<std::uint16_t>({1, 4, 1}, {0, 1, 255, 1000}),
                                    {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE}});
        QCOMPARE(firstDifference(arrayOf<std::uint16_t>({1, 4}, {65535, 65534, 65280, 64535}), image.samples),
                 "");
        VERIFY_CONTAINS(image.notes.join(u' '), "65535 minus the stored one");
    }

    void halfFloatsAreWidened() {
        const Array halves = arrayOf<std::uint16_t>({1, 3, 1}, {0x3C00, 0xC100, 0x63D0});
        QCOMPARE(firstDifference(arrayOf<float>({1, 3}, {1, -2.5, 1000}),
                                 imageOf(halves, {{TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP}}).samples),
                 "");
    }

    void associatedAlphaInPlanarTilesIsKept() {
        const Array samples = Dice(3).integers({ElementType::UInt16, {20, 17, 4}}, 0, 65535);
        const Image image = readImage(tiffOf(
            samples,
            {.planar = true, .tiled = true, .tags = {{TIFFTAG_EXTRASAMPLES, EXTRASAMPLE_ASSOCALPHA}}}));
        QCOMPARE(firstDifference(samples, image.samples), "");
        VERIFY_CONTAINS(image.notes.join(u' '), "multiplied by its alpha");
    }

    void otherColourSpacesBecomeRgb() {
        const Image indexed =
            imageOf(arrayOf<std::uint8_t>({1, 2, 1}, {0, 9}),
                    {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_PALETTE}, {TIFFTAG_BITSPERSAMPLE, 4}});
        QCOMPARE(indexed.samples.at(1), 9);
        QCOMPARE(indexed.palette.at(9), (Rgba{246, 246, 246}));
        QCOMPARE(firstDifference(arrayOf<std::uint16_t>({1, 2, 3}, {0, 65535, 65535, 65000, 65000, 65000}),
                                 imageOf(arrayOf<std::uint16_t>({1, 2, 4}, {65535, 0, 0, 0, 0, 0, 0, 535}),
                                         {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_SEPARATED}})
                                     .samples),
                 "");
        // White, mid grey, and sRGB's red, which is L 54.3, a 80.8, b 69.9 under D50.
        const Array lab = arrayOf<std::uint8_t>({1, 3, 3}, {255, 0, 0, 128, 0, 0, 138, 81, 70});
        QCOMPARE(firstDifference(arrayOf<std::uint8_t>({1, 3, 3}, {255, 255, 255, 119, 119, 119, 255, 0, 0}),
                                 imageOf(lab, {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_CIELAB}}).samples, 1),
                 "");
    }

    void pagesMayFollowOneDirectory() {
        const Array stack = Dice(4).integers({ElementType::UInt16, {5, 4, 6}}, 0, 65535);
        for (const auto& [bigEndian, description] :
             {std::pair(false, R"({"shape": [5, 4, 6], "truncated": true})"),
              {false, "ImageJ=1.54f\nimages=5\n"},
              {true, "ImageJ=1.54f\nimages=5\nslices=5\n"}}) {
            // The directory says that there are 4 rows, and the other pages follow them.
            QByteArray bytes =
                tiffOf(stack.reshaped({20, 6, 1}), {.bigEndian = bigEndian,
                                                    .tags = {{TIFFTAG_COMPRESSION, COMPRESSION_NONE}},
                                                    .description = description});
            const QByteArray height =
                QByteArray::fromHex(bigEndian ? "01010003000000010014" : "01010300010000001400");
            bytes.replace(height, QByteArray(height).replace('\x14', '\4'));
            for (int page = 0; page < 5; ++page) {
                const Image image = readImage(bytes, page);
                QCOMPARE(image.pageCount, 5);
                QCOMPARE(firstDifference(stack.slice(page, 1).reshaped({4, 6}), image.samples), "");
            }
            VERIFY_CONTAINS(refusalOf([&] {
                                readImage(bytes.replace("images=5\n", "images=99").replace("[5, ", "[99,"),
                                          98);
                            }),
                            "truncated");
        }
    }

    void aStackThatIsCutShortSaysSo() {
        const Array page = Dice(5).integers({ElementType::UInt8, {9, 9, 1}}, 0, 255);
        writeTiff(scratch("a.tif"), {page, page, page});
        const Image image = readImage(contentsOf(scratch("a.tif")).chopped(120));
        QCOMPARE(image.pageCount, 2);
        VERIFY_CONTAINS(image.notes.join(u' '), "truncated after page 1");
    }

    void whatIsNotSupportedIsNotCalledDamaged() {
        const Array samples = Dice(6).integers({ElementType::UInt32, {3, 3, 1}}, 0, 9);
        const QByteArray lzw = QByteArray::fromHex("03010300010000000500");
        const std::pair<QByteArray, const char*> cases[] = {
            {tiffOf(samples, {.tags = {{TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_COMPLEXINT}}}), "complex samples"},
            {tiffOf(samples, {}).replace(lzw, QByteArray::fromHex("03010300010000009887")),
             "compression method 34712"},
            {tiffOf(Dice(7).integers({ElementType::UInt8, {3, 3, 30}}, 0, 9), {}), "30 samples per pixel"}};
        for (const auto& [bytes, feature] : cases) {
            for (const char* words : {feature, "does not support"})
                VERIFY_CONTAINS(refusalOf([file = bytes] { readImage(file); }), words);
        }
    }
};

const bool registeredTiffTest = registerSuite<TiffTest>("app/files/tiff");

} // namespace
} // namespace warpscope::test

#include "tiff_test.moc"
