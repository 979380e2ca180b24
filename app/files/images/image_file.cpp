#include "app/files/images/image_file.h"
#include "app/files/images/tiff_file.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <cmath>

namespace warpscope {
namespace {

// Returns the position of the first segment with such a marker, or of the scan. This skips embedded
// thumbnails, which have markers of their own.
qsizetype findJpegSegment(const QByteArray& bytes, const std::function<bool(int)>& isWanted) {
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xFF' && bytes[at + 1] != '\xDA' &&
           !isWanted(static_cast<unsigned char>(bytes[at + 1])))
        at += bytes[at + 1] == '\xFF' ? 1 : 2 + qFromBigEndian<quint16>(bytes.data() + at + 2);
    return std::min(at, bytes.size());
}

// Writers may leave the file's size at zero, so this also works it out from the image's header.
double declaredBmpBytes(const QByteArray& bytes) {
    const QByteArray header = bytes.leftJustified(38, '\0', true);
    const auto word = [&](int at) { return qFromLittleEndian<quint32>(header.data() + at); };
    const auto half = [&](int at) { return qFromLittleEndian<quint16>(header.data() + at); };
    const bool isCoreHeader = word(14) == 12;
    const double width = isCoreHeader ? half(18) : word(18);
    // A negative height puts the top row first.
    const double height = isCoreHeader ? half(20) : std::abs(1.0 * static_cast<qint32>(word(22)));
    const double rowBits = width * half(isCoreHeader ? 24 : 28);
    const bool isCompressed = !isCoreHeader && word(30) != 0 && word(30) != 3;
    // Rows are padded to four bytes, which the last one can do without.
    const double pixelBytes =
        isCompressed ? word(34) : std::ceil(rowBits / 32) * 4 * (height - 1) + std::ceil(rowBits / 8);
    return std::max<double>(word(2), word(10) + pixelBytes);
}

// Qt silently fills in the missing part of a truncated JPEG or BMP.
bool isTruncated(const QString& format, const QByteArray& bytes) {
    if (format == u"JPEG")
        return bytes.indexOf("\xFF\xD9", findJpegSegment(bytes, [](int) { return false; })) < 0;
    if (format == u"BMP")
        return declaredBmpBytes(bytes) > static_cast<double>(bytes.size());
    return qFromLittleEndian<quint32>(bytes.data() + 4) > bytes.size() - 8;
}

QString unsupportedBmpKind(const QByteArray& bytes) {
    const int headerBytes = static_cast<unsigned char>(bytes[14]);
    const bool hasInfoHeader = bytes.size() > 34 && bytes[14] >= 40;
    if (hasInfoHeader && bytes[30] >= 4)
        return QObject::tr("the compression method %1").arg(int{bytes[30]});
    if (headerBytes == 16 || headerBytes == 52 || headerBytes == 56)
        return QObject::tr("a header of %1 bytes").arg(headerBytes);
    if (hasInfoHeader && (bytes[28] == 2 || bytes[28] == 64))
        return QObject::tr("pixels of %1 bits").arg(int{bytes[28]});
    return {};
}

// Empty unless the file is of a valid kind that Qt cannot decode.
QString unsupportedKind(const QString& format, const QByteArray& bytes) {
    if (format == u"BMP")
        return unsupportedBmpKind(bytes);
    const auto startsFrame = [](int marker) {
        return marker >> 4 == 0xC && (marker == 0xC0 || marker % 4 != 0);
    };
    const QByteArray frame =
        format == u"JPEG" ? bytes.mid(findJpegSegment(bytes, startsFrame), 5) : QByteArray();
    if (frame.size() < 5 || !startsFrame(static_cast<unsigned char>(frame[1])))
        return {};
    if ((frame[1] & 7) > 2)
        return QObject::tr("lossless or hierarchical coding");
    return frame[4] == 8 ? QString() : QObject::tr("samples of %1 bits").arg(int{frame[4]});
}

// Qt expects a whole palette after a BMP's core header, and takes pixels for the missing colours.
QByteArray withWholeBmpPalette(QByteArray bytes) {
    constexpr int paletteStart = 26;
    if (bytes.size() < paletteStart || bytes[14] != 12 || bytes[24] < 1 || bytes[24] > 8)
        return bytes;
    const quint32 paletteEnd = paletteStart + (3U << bytes[24]);
    const auto pixelStart = qFromLittleEndian<quint32>(bytes.constData() + 10);
    if (pixelStart >= paletteStart && pixelStart < paletteEnd) {
        bytes.insert(pixelStart, paletteEnd - pixelStart, '\0');
        qToLittleEndian(paletteEnd, bytes.data() + 10);
    }
    return bytes;
}

QImage decode(const QString& format, const QByteArray& bytes) {
    // Our own limit replaces Qt's, which refuses anything over 128 MB.
    [[maybe_unused]] static const bool unlimited = (QImageReader::setAllocationLimit(0), true);
    QBuffer buffer;
    buffer.setData(format == u"BMP" ? withWholeBmpPalette(bytes) : bytes);
    QImageReader reader(&buffer, format.toLower().toLatin1());
    if (!QImageReader::supportedImageFormats().contains(reader.format()))
        refuse(QObject::tr("reading %1 needs Qt's image format plugins (qt6-image-formats-plugins)")
                   .arg(format));
    reader.setAutoTransform(true);
    // WebP can compress a uniform image to a few bytes, so the file size sets no limit.
    const bool isBoundless = format == u"WebP";
    if (const QSize size = reader.size(); size.isValid())
        checkImageSize(size.width(), size.height(), isBoundless ? INT_MAX : bytes.size());
    QImage image = reader.read();
    if (const QString kind = unsupportedKind(format, bytes); image.isNull() && !kind.isEmpty())
        refuse(QObject::tr("this %1 has %2, which Warpscope does not support; save it as PNG or TIFF")
                   .arg(format, kind));
    if (image.isNull())
        refuse(QObject::tr("the %1 is damaged or truncated: %2").arg(format, reader.errorString()));
    return image;
}

// Copies the first `channels` of the `stored` bytes of each pixel.
Array samplesOf(const QImage& image, int stored, int channels) {
    Array samples(ElementType::UInt8, channels > 1 ? Shape{image.height(), image.width(), channels}
                                                   : Shape{image.height(), image.width()});
    auto* target = samples.data<std::uint8_t>();
    for (int y = 0; y < image.height(); ++y) {
        const uchar* pixel = image.constScanLine(y);
        for (int x = 0; x < image.width(); ++x, pixel += stored) {
            for (int channel = 0; channel < channels; ++channel)
                *target++ = pixel[channel];
        }
    }
    return samples;
}

Image indexedImage(const QImage& image) {
    Image result{samplesOf(image.convertToFormat(QImage::Format_Indexed8), 1, 1)};
    for (const QRgb colour : image.colorTable()) {
        result.palette.push_back(
            {static_cast<std::uint8_t>(qRed(colour)), static_cast<std::uint8_t>(qGreen(colour)),
             static_cast<std::uint8_t>(qBlue(colour)), static_cast<std::uint8_t>(qAlpha(colour))});
    }
    return result;
}

Image readByQt(const QString& format, const QByteArray& bytes) {
    if (isTruncated(format, bytes))
        refuse(QObject::tr("the %1 is truncated: the image data is incomplete").arg(format));
    QImage image = decode(format, bytes);
    if (image.colorCount() > 0)
        return indexedImage(image);
    if (image.format() == QImage::Format_Grayscale8)
        return {samplesOf(image, 1, 1)};
    const int channels = image.hasAlphaChannel() ? 4 : 3;
    return {samplesOf(std::move(image).convertToFormat(QImage::Format_RGBA8888), 4, channels)};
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
    if (format == u"TIFF") {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(bytes);
        buffer->open(QIODevice::ReadOnly);
        return TiffFile(std::move(buffer)).page(page);
    }
    if (page > 0)
        refuse(QObject::tr("there is no page %1; the last is 0").arg(page));
    Image image = format == u"PNG"   ? readPng(bytes)
                  : format == u"GIF" ? readGif(bytes)
                                     : readByQt(format, bytes);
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
