#include "app/files/images/image_file.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace warpscope {
namespace {

constexpr qsizetype pngDepthOffset = 24;
constexpr qsizetype pngColourTypeOffset = 25;

// Embedded thumbnails have their own end-of-image markers, so the segments before the scan are skipped.
bool jpegHasItsEnd(const QByteArray& bytes) {
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xFF' && bytes[at + 1] != '\xDA')
        at += bytes[at + 1] == '\xFF' ? 1 : 2 + qFromBigEndian<quint16>(bytes.data() + at + 2);
    return at < bytes.size() && bytes.indexOf("\xFF\xD9", at) >= 0;
}

// Qt silently fills in the missing part of a truncated JPEG or BMP.
bool isTruncated(const QString& format, const QByteArray& bytes) {
    if (format == u"PNG")
        return bytes.size() <= pngColourTypeOffset || bytes.lastIndexOf("IEND") < 0;
    if (format == u"JPEG")
        return !jpegHasItsEnd(bytes);
    if (format == u"BMP")
        return qFromLittleEndian<quint32>(bytes.data() + 2) > bytes.size();
    return format == u"WebP" && qFromLittleEndian<quint32>(bytes.data() + 4) > bytes.size() - 8;
}

QImage decode(const QString& format, const QByteArray& bytes, int page) {
    // Our own limit replaces Qt's, which refuses anything over 128 MB.
    [[maybe_unused]] static const bool unlimited = (QImageReader::setAllocationLimit(0), true);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, format.toLower().toLatin1());
    if (!QImageReader::supportedImageFormats().contains(reader.format()))
        refuse(QObject::tr("reading %1 needs Qt's image format plugins (qt6-image-formats-plugins)")
                   .arg(format));
    reader.setAutoTransform(true);
    if (page > 0)
        reader.jumpToImage(page);
    // WebP and TIFF can compress a uniform image to a few bytes, so the file size sets no limit.
    const bool isBoundless = format == u"WebP" || format == u"TIFF";
    if (const QSize size = reader.size(); size.isValid())
        checkImageSize(size.width(), size.height(), isBoundless ? INT_MAX : bytes.size());
    QImage image = reader.read();
    if (image.isNull())
        refuse(QObject::tr("the %1 is damaged or truncated: %2").arg(format, reader.errorString()));
    return image;
}

// Copies the listed channels of each pixel. `stored` is the number of channels per pixel in `image`.
template <typename T>
Array samplesOf(const QImage& image, int stored, const std::vector<int>& channels) {
    Shape shape{image.height(), image.width()};
    if (channels.size() > 1)
        shape.push_back(std::ssize(channels));
    Array samples(elementTypeOf<T>(), shape);
    T* target = samples.data<T>();
    for (int y = 0; y < image.height(); ++y) {
        const auto* pixel = reinterpret_cast<const T*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x, pixel += stored) {
            for (const int channel : channels)
                *target++ = pixel[channel];
        }
    }
    return samples;
}

Image indexedImage(const QImage& image) {
    Image result{samplesOf<std::uint8_t>(image.convertToFormat(QImage::Format_Indexed8), 1, {0})};
    for (const QRgb colour : image.colorTable()) {
        result.palette.push_back(
            {static_cast<std::uint8_t>(qRed(colour)), static_cast<std::uint8_t>(qGreen(colour)),
             static_cast<std::uint8_t>(qBlue(colour)), static_cast<std::uint8_t>(qAlpha(colour))});
    }
    return result;
}

// Qt reads a grey PNG of 1, 2 or 4 bits as a palette image, in its own order. This restores the levels.
Image greyLevelsOf(Image indexed, int bits) {
    const int white = (1 << bits) - 1;
    indexed.palette.resize(256);
    for (std::uint8_t& sample : indexed.samples.values<std::uint8_t>())
        sample = indexed.palette[sample].red * white / 255;
    return {indexed.samples, {}, white};
}

Image readByQt(const QString& format, const QByteArray& bytes, int page) {
    if (isTruncated(format, bytes))
        refuse(QObject::tr("the %1 is truncated: the image data is incomplete").arg(format));
    QImage image = decode(format, bytes, page);
    const bool greyPng = format == u"PNG" && (bytes[pngColourTypeOffset] & 2) == 0;
    if (image.colorCount() > 0)
        return greyPng ? greyLevelsOf(indexedImage(image), std::min<int>(8, bytes[pngDepthOffset]))
                       : indexedImage(image);
    if (image.format() == QImage::Format_Grayscale8)
        return {samplesOf<std::uint8_t>(image, 1, {0})};
    if (image.format() == QImage::Format_Grayscale16)
        return {samplesOf<std::uint16_t>(image, 1, {0}), {}, 65535};

    std::vector<int> channels = greyPng ? std::vector{0} : std::vector{0, 1, 2};
    if (image.hasAlphaChannel())
        channels.push_back(3);
    if (image.depth() > 32)
        return {
            samplesOf<std::uint16_t>(std::move(image).convertToFormat(QImage::Format_RGBA64), 4, channels),
            {},
            65535};
    return {samplesOf<std::uint8_t>(std::move(image).convertToFormat(QImage::Format_RGBA8888), 4, channels)};
}

} // namespace

QString imageFormatOf(const QByteArray& bytes) {
    using namespace Qt::StringLiterals;
    if (bytes.startsWith("\x89PNG"))
        return "PNG";
    if (bytes.startsWith("\xFF\xD8\xFF"))
        return "JPEG";
    if (bytes.startsWith("GIF87a") || bytes.startsWith("GIF89a"))
        return "GIF";
    if (bytes.startsWith("BM") && bytes.mid(15, 3) == "\0\0\0"_ba)
        return "BMP";
    if (QList{"II*\0"_ba, "MM\0*"_ba, "II+\0"_ba, "MM\0+"_ba}.contains(bytes.left(4)))
        return "TIFF";
    return bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP" ? "WebP" : "";
}

Image readImage(const QByteArray& bytes, int page) {
    const QString format = imageFormatOf(bytes);
    const TiffPage tiff = format == u"TIFF" ? readTiffPage(bytes, page) : TiffPage();
    if (page >= tiff.pageCount)
        refuse(QObject::tr("there is no page %1; the last is %2").arg(page).arg(tiff.pageCount - 1));
    Image image = tiff.image         ? *tiff.image
                  : format == u"GIF" ? readGif(bytes)
                                     : readByQt(format, bytes, page);
    image.pageCount = tiff.pageCount;
    image.isLossy = format == u"JPEG" || (format == u"WebP" && !bytes.left(4096).contains("VP8L"));
    return image;
}

Image readImage(const InputFile& file, int page) {
    if (file.kind != FileKind::Image)
        file.refuseKind(QObject::tr("an image"));
    return std::any_cast<Image>(
        file.decoded->get(page, [&] { return std::any(readImage(file.readAll(), page)); }));
}

} // namespace warpscope
