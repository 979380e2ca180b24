#include "app/files/images/image_file.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"

#include <QImage>

namespace warpscope::test {
namespace {

QImage noise(QImage::Format format) {
    const Array bytes = Dice(1).integers({ElementType::UInt8, {40, 60, 4}}, 0, 255);
    return QImage(bytes.data<std::uint8_t>(), 60, 40, QImage::Format_RGBA8888).convertToFormat(format).copy();
}

class ImageTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void gifIndicesSurviveSharedColours() {
        const Array indices = Dice(2).integers({ElementType::UInt8, {21, 13}}, 0, 255);
        for (const bool interlaced : {false, true}) {
            const Image image = readImage(gifBytes(indices, interlaced));
            QCOMPARE(firstDifference(indices, image.samples), "");
            QCOMPARE(image.palette.at(7), (Rgba{6, 40, 90}));
        }
    }

    void depthAndChannelsSurvive() {
        const std::pair<QImage::Format, Layout> kinds[] = {
            {QImage::Format_Grayscale8, {ElementType::UInt8, {40, 60}}},
            {QImage::Format_Grayscale16, {ElementType::UInt16, {40, 60}}},
            {QImage::Format_RGB888, {ElementType::UInt8, {40, 60, 3}}},
            {QImage::Format_RGBA8888, {ElementType::UInt8, {40, 60, 4}}},
            {QImage::Format_RGBA64, {ElementType::UInt16, {40, 60, 4}}}};
        for (const auto& [format, layout] : kinds) {
            const QImage written = noise(format);
            const Array expected(layout);
            std::copy_n(reinterpret_cast<const std::byte*>(written.constBits()), expected.byteCount(),
                        expected.bytes());
            QCOMPARE(firstDifference(expected, readImage(imageBytes(written)).samples), "");
        }
    }

    void truncationIsNamedInEveryFormat() {
        QList<QByteArray> files{gifBytes(Dice(3).integers({ElementType::UInt8, {40, 60}}, 0, 255))};
        for (const char* format : {"png", "jpeg", "bmp", "tiff", "webp"})
            files << imageBytes(noise(QImage::Format_RGB888), format);
        for (const QByteArray& whole : files) {
            QCOMPARE(readImage(whole).width(), 60);
            for (const qsizetype size : {qsizetype{20}, whole.size() / 2})
                VERIFY_CONTAINS(refusalOf([&] { readImage(whole.left(size)); }), "truncated");
        }
    }
};

const bool registeredImageTest = registerSuite<ImageTest>("app/files/image");

} // namespace
} // namespace warpscope::test

#include "image_test.moc"
