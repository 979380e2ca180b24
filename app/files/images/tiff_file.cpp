#include "app/files/images/tiff_file.h"

#include "app/files/images/tiff_samples.h"
#include "app/files/input_file.h"
#include "app/files/npy_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <tiffio.h>

#include <bit>
#include <cstring>

namespace warpscope {
namespace {

constexpr int mostPages = 1 << 20;
constexpr int mostStoredChannels = 8;
constexpr int linearRaw = 34892;

tmsize_t readDevice(thandle_t device, void* into, tmsize_t count) {
    return static_cast<QIODevice*>(device)->read(static_cast<char*>(into), count);
}

toff_t sizeOfDevice(thandle_t device) {
    return static_cast<QIODevice*>(device)->size();
}

toff_t seekDevice(thandle_t handle, toff_t offset, int whence) {
    auto* device = static_cast<QIODevice*>(handle);
    const toff_t target = offset + (whence == SEEK_CUR   ? device->pos()
                                    : whence == SEEK_END ? device->size()
                                                         : 0);
    return target <= sizeOfDevice(handle) && device->seek(static_cast<qint64>(target)) ? target : ~toff_t{0};
}

int keepMessage(TIFF*, void* first, const char*, const char* format, va_list arguments) {
    if (auto* message = static_cast<QString*>(first); message && message->isEmpty())
        *message = QString::vasprintf(format, arguments);
    return 1;
}

[[noreturn]] void refuseFeature(const QString& feature) {
    refuse(
        QObject::tr("this TIFF has %1, which Warpscope does not support; save it as a plain grey or RGB TIFF")
            .arg(feature));
}

// ImageJ and tifffile may give a whole stack one directory, and count its pages only in the description.
qint64 pagesDeclaredIn(const char* description, double pageSamples) {
    static const QRegularExpression imageJ(R"(^ImageJ=(?s:.*)\nimages=(\d+))");
    const QJsonObject tifffile = QJsonDocument::fromJson(description).object();
    if (!tifffile["truncated"].toBool())
        return imageJ.match(QString::fromLatin1(description)).captured(1).toLongLong();
    double pages = 1 / pageSamples;
    for (const auto extent : tifffile["shape"].toArray())
        pages *= extent.toDouble();
    return pages >= 1 ? std::llround(std::min(pages, 1e18)) : 0;
}

bool isLab(std::int64_t photometric) {
    return photometric == PHOTOMETRIC_CIELAB || photometric == PHOTOMETRIC_ICCLAB;
}

// Half floats are held as uint16 until they are widened.
ElementType typeFor(std::int64_t format, std::int64_t bits) {
    const bool isFloat = format == SAMPLEFORMAT_IEEEFP;
    if (format > SAMPLEFORMAT_VOID)
        refuseFeature(QObject::tr("complex samples"));
    if (isFloat ? bits != 16 && bits != 32 && bits != 64 : bits < 1 || (bits > 32 && bits != 64))
        refuseFeature(isFloat ? QObject::tr("floats of %1 bits").arg(bits)
                              : QObject::tr("integers of %1 bits").arg(bits));
    const std::string kind = isFloat && bits > 16 ? "float" : format == SAMPLEFORMAT_INT ? "int" : "uint";
    return *typeNamed(kind + std::to_string(std::max(8U, std::bit_ceil(static_cast<unsigned>(bits)))));
}

} // namespace

TiffFile::TiffFile(std::unique_ptr<QIODevice> device)
    : m_device(std::move(device)), m_tiff(nullptr, TIFFClose) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keepMessage, &m_error);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keepMessage, nullptr);
    m_tiff.reset(TIFFClientOpenExt(
        "TIFF", "rm", m_device.get(), readDevice, readDevice, seekDevice, [](thandle_t) { return 0; },
        sizeOfDevice, nullptr, nullptr, options.get()));
    require(m_tiff != nullptr);
    findPages();
}

template <typename T>
std::int64_t TiffFile::tag(std::uint32_t name) const {
    T value = 0;
    TIFFGetFieldDefaulted(m_tiff.get(), name, &value);
    return value;
}

void TiffFile::require(bool succeeded) const {
    if (succeeded)
        return;
    static const QRegularExpression lacking("not (supported|implemented|configured)|can ?not handle|sorry",
                                            QRegularExpression::CaseInsensitiveOption);
    if (m_error.contains(lacking))
        refuseFeature(QObject::tr("a feature that libtiff lacks (%1)").arg(m_error));
    refuse(QObject::tr("the TIFF is damaged or truncated: %1")
               .arg(m_error.isEmpty() ? QObject::tr("its pixels are missing") : m_error));
}

void TiffFile::findPages() {
    const char* text = "";
    TIFFGetField(m_tiff.get(), TIFFTAG_IMAGEDESCRIPTION, &text);
    const qint64 declared =
        pagesDeclaredIn(text, static_cast<double>(tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH)) *
                                  static_cast<double>(tag<std::uint32_t>(TIFFTAG_IMAGELENGTH) *
                                                      tag(TIFFTAG_SAMPLESPERPIXEL)));
    const bool isRaw = tag(TIFFTAG_COMPRESSION) == COMPRESSION_NONE && TIFFIsTiled(m_tiff.get()) == 0 &&
                       tag(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG &&
                       tag(TIFFTAG_BITSPERSAMPLE) % 8 == 0;
    for (bool more = true; more;) {
        m_directories.push_back(TIFFCurrentDirOffset(m_tiff.get()));
        if (std::max<qint64>(declared, std::ssize(m_directories)) > mostPages)
            refuse(QObject::tr("a TIFF may have up to %1 pages").arg(mostPages));
        const bool isLast = TIFFLastDirectory(m_tiff.get()) != 0;
        more = !isLast && TIFFReadDirectory(m_tiff.get()) == 1;
        if (!isLast && !more)
            m_notes << QObject::tr(
                           "The TIFF is damaged or truncated after page %1, so any later pages are missing.")
                           .arg(m_directories.size() - 1);
    }
    if (declared > 1 && m_directories.size() == 1 && isRaw)
        m_stackedPages = static_cast<int>(declared);
    else if (declared > std::ssize(m_directories))
        m_notes << QObject::tr("The TIFF's description counts %1 pages, but the file has only %2.")
                       .arg(declared)
                       .arg(m_directories.size());
}

void TiffFile::checkSupport() const {
    checkImageSize(tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH), tag<std::uint32_t>(TIFFTAG_IMAGELENGTH));
    if (const std::int64_t compression = tag(TIFFTAG_COMPRESSION); TIFFIsCODECConfigured(compression) == 0)
        refuseFeature(QObject::tr("the compression method %1").arg(compression));
    if (tag<std::uint32_t>(TIFFTAG_IMAGEDEPTH) > 1)
        refuseFeature(QObject::tr("a volume in one page (ImageDepth)"));
    if (const std::int64_t channels = tag(TIFFTAG_SAMPLESPERPIXEL);
        channels < 1 || channels > mostStoredChannels)
        refuseFeature(QObject::tr("%1 samples per pixel").arg(channels));
}

Image TiffFile::page(int number) {
    if (number >= pageCount())
        refuse(QObject::tr("there is no page %1; the last is %2").arg(number).arg(pageCount() - 1));
    require(TIFFSetSubDirectory(m_tiff.get(), m_directories[m_stackedPages > 0 ? 0 : number]) == 1);
    m_error.clear();
    checkSupport();
    const std::int64_t photometric = tag(TIFFTAG_PHOTOMETRIC);
    const std::int64_t compression = tag(TIFFTAG_COMPRESSION);
    const bool hasOwnMeaning = photometric <= PHOTOMETRIC_SEPARATED || isLab(photometric) ||
                               photometric == PHOTOMETRIC_CFA || photometric == linearRaw;
    Image image = !hasOwnMeaning || compression == COMPRESSION_OJPEG
                      ? convertedToRgb()
                      : interpreted(m_stackedPages > 0 ? stackedSamples(number) : samples());
    image.samples = upright(image.samples, static_cast<int>(tag(TIFFTAG_ORIENTATION)));
    if (image.channels() == 1)
        image.samples = image.samples.reshaped({image.height(), image.width()});
    image.pageCount = pageCount();
    image.isLossy = compression == COMPRESSION_JPEG || compression == COMPRESSION_OJPEG;
    image.notes += m_notes;
    return image;
}

Image TiffFile::convertedToRgb() const {
    const std::int64_t photometric = tag(TIFFTAG_PHOTOMETRIC);
    const QString space = photometric == PHOTOMETRIC_YCBCR || photometric == PHOTOMETRIC_RGB ? "YCbCr"
                          : photometric == PHOTOMETRIC_ITULAB                                ? "ITU Lab"
                          : photometric == PHOTOMETRIC_LOGL || photometric == PHOTOMETRIC_LOGLUV
                              ? "LogLuv"
                              : QString::number(photometric);
    if (char reason[1024]; TIFFRGBAImageOK(m_tiff.get(), reason) == 0)
        refuseFeature(QObject::tr("a rare form of the colour space %1").arg(space));
    const std::int64_t width = tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
    const std::int64_t height = tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
    require(tag(TIFFTAG_COMPRESSION) != COMPRESSION_NONE || width * height <= m_device->size());
    const Array rgba(ElementType::UInt8, {height, width, 4});
    // With the file's own orientation libtiff turns nothing. It cannot do quarter turns.
    require(TIFFReadRGBAImageOriented(m_tiff.get(), width, height,
                                      reinterpret_cast<std::uint32_t*>(rgba.bytes()),
                                      static_cast<int>(tag(TIFFTAG_ORIENTATION)), 1) == 1);
    return {.samples = firstChannels(rgba, 3),
            .notes = {QObject::tr("The TIFF's %1 colours were converted to 8-bit RGB.").arg(space)}};
}

Image TiffFile::interpreted(const Array& samples) const {
    const std::int64_t photometric = tag(TIFFTAG_PHOTOMETRIC);
    const int bits = static_cast<int>(tag(TIFFTAG_BITSPERSAMPLE));
    const bool isFloat = tag(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP;
    const bool isUnsigned = !isFloat && tag(TIFFTAG_SAMPLEFORMAT) != SAMPLEFORMAT_INT;
    const std::uint64_t white = ~std::uint64_t{0} >> (64 - bits);
    Image image{isFloat && bits == 16 ? widenHalfFloats(samples) : samples,
                {},
                isUnsigned && bits <= 16 ? static_cast<int>(white) : 255};
    if (photometric == PHOTOMETRIC_PALETTE) {
        std::array<const std::uint16_t*, 3> map{};
        if (!isUnsigned || bits > 16)
            refuseFeature(QObject::tr("palette indices of type %1").arg(typeName(samples.type()).c_str()));
        require(TIFFGetField(m_tiff.get(), TIFFTAG_COLORMAP, map.data(), &map[1], &map[2]) == 1);
        image = paletteImage(samples, bits, map);
    } else if (photometric == PHOTOMETRIC_SEPARATED) {
        if (image.channels() < 4 || tag(TIFFTAG_INKSET) != INKSET_CMYK || !isUnsigned || bits > 32)
            refuseFeature(QObject::tr("inks other than CMYK in unsigned integers"));
        image.samples = rgbOfCmyk(samples, static_cast<double>(white));
        image.notes << QObject::tr("The TIFF's CMYK inks were converted to RGB, without a colour profile.");
    } else if (isLab(photometric) && image.channels() >= 3) {
        if (!isUnsigned || (bits != 8 && bits != 16))
            refuseFeature(QObject::tr("Lab colours of type %1").arg(typeName(samples.type()).c_str()));
        convertLabToRgb(samples, photometric == PHOTOMETRIC_ICCLAB);
        image.notes << QObject::tr("The TIFF's Lab colours were converted to sRGB.");
    } else if (photometric == PHOTOMETRIC_MINISWHITE && isUnsigned) {
        invertGrey(samples, white);
        image.notes << QObject::tr("The TIFF stores white as 0, so each value is %1 minus the stored one.")
                           .arg(white);
    } else if (photometric == PHOTOMETRIC_MINISWHITE) {
        image.notes << QObject::tr(
            "The TIFF stores white as 0. Its values are kept, so it shows as a negative.");
    }
    if (image.channels() > 4) {
        image.notes
            << QObject::tr("Only the first 4 of each pixel's %1 samples were read.").arg(image.channels());
        image.samples = firstChannels(image.samples, 4);
    }
    std::uint16_t extraCount = 0;
    const std::uint16_t* extras = nullptr;
    TIFFGetFieldDefaulted(m_tiff.get(), TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
    if (extraCount > 0 && extras[0] == EXTRASAMPLE_ASSOCALPHA)
        image.notes << QObject::tr("The TIFF's colours are multiplied by its alpha, and were kept so.");
    return image;
}

Array TiffFile::stackedSamples(int page) const {
    const std::int64_t bits = tag(TIFFTAG_BITSPERSAMPLE);
    const Layout layout{typeFor(tag(TIFFTAG_SAMPLEFORMAT), bits),
                        {tag<std::uint32_t>(TIFFTAG_IMAGELENGTH), tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                         tag(TIFFTAG_SAMPLESPERPIXEL)}};
    const std::uint64_t first = TIFFGetStrileOffset(m_tiff.get(), 0);
    require(std::cmp_less(first, m_device->size()) && bits == 8 * byteSize(layout.type));
    if (const qint64 present = (m_device->size() - static_cast<qint64>(first)) / layout.byteCount();
        page >= present)
        refuse(QObject::tr("the TIFF is truncated: it holds only %1 of its %2 pages")
                   .arg(present)
                   .arg(m_stackedPages));
    Array values(layout);
    require(m_device->seek(static_cast<qint64>(first) + page * layout.byteCount()) &&
            readDevice(m_device.get(), values.bytes(), values.byteCount()) == values.byteCount());
    if (TIFFIsByteSwapped(m_tiff.get()) != 0)
        swapBytes(values);
    return values;
}

bool TiffFile::isAbsent(std::uint32_t block) const {
    int error = 0;
    return TIFFGetStrileByteCountWithErr(m_tiff.get(), block, &error) == 0 && error == 0 &&
           TIFFGetStrileOffset(m_tiff.get(), block) == 0;
}

// A writer may declare an extra plane, and store nothing for it.
int TiffFile::storedPlanes() const {
    const int declared = static_cast<int>(tag(TIFFTAG_SAMPLESPERPIXEL));
    const std::uint32_t blocks =
        TIFFIsTiled(m_tiff.get()) != 0 ? TIFFNumberOfTiles(m_tiff.get()) : TIFFNumberOfStrips(m_tiff.get());
    const bool hasExtra = declared == 2 || (declared == 4 && tag(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_RGB);
    return hasExtra && isAbsent(blocks / declared * (declared - 1)) && isAbsent(blocks - 1) ? declared - 1
                                                                                            : declared;
}

Array TiffFile::samples() const {
    const std::int64_t width = tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
    const std::int64_t height = tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
    const bool isPlanar = tag(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    const std::int64_t channels = isPlanar ? storedPlanes() : tag(TIFFTAG_SAMPLESPERPIXEL);
    const std::int64_t bits = tag(TIFFTAG_BITSPERSAMPLE);
    const std::int64_t planes = isPlanar ? channels : 1;
    const Layout layout{typeFor(tag(TIFFTAG_SAMPLEFORMAT), bits), {planes, height, width, channels / planes}};
    require(tag(TIFFTAG_COMPRESSION) != COMPRESSION_NONE || layout.count() * bits / 8 <= m_device->size());
    const Array stored(layout);
    for (int plane = 0; plane < planes; ++plane)
        readPlane(stored.slice(plane, 1), plane);
    return (planes > 1 ? permuted(stored, {1, 2, 3, 0}) : stored).reshaped({height, width, channels});
}

// A strip is treated as a tile that is as wide as the image.
void TiffFile::readPlane(const Array& plane, std::uint16_t number) const {
    TIFF* file = m_tiff.get();
    const bool isTiled = TIFFIsTiled(file) != 0;
    const std::int64_t height = plane.extent(1);
    const std::int64_t width = plane.extent(2);
    const std::int64_t channels = plane.extent(3);
    const int bits = static_cast<int>(tag(TIFFTAG_BITSPERSAMPLE));
    const std::int64_t across = isTiled ? tag<std::uint32_t>(TIFFTAG_TILEWIDTH) : width;
    const std::int64_t down = isTiled ? tag<std::uint32_t>(TIFFTAG_TILELENGTH)
                                      : std::min(height, tag<std::uint32_t>(TIFFTAG_ROWSPERSTRIP));
    constexpr std::int64_t mostOverhang = 4096;
    require(across > 0 && down > 0 && across <= width + mostOverhang && down <= height + mostOverhang);
    const std::int64_t rowBytes = (across * channels * bits + 7) / 8;
    const Array block(ElementType::UInt8, {down, rowBytes});
    for (std::int64_t top = 0; top < height; top += down) {
        const std::int64_t rows = std::min(down, height - top);
        for (std::int64_t left = 0; left < width; left += across) {
            const std::uint32_t index =
                isTiled ? TIFFComputeTile(file, left, top, 0, number) : TIFFComputeStrip(file, top, number);
            if (isAbsent(index))
                refuseFeature(QObject::tr("blocks that are not stored (a sparse file)"));
            const tmsize_t wanted = (isTiled ? down : rows) * rowBytes;
            require(wanted == (isTiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(file, index,
                                                                                     block.bytes(), wanted));
            // libtiff has put 24-bit samples into this machine's byte order.
            if (bits == 24)
                TIFFSwabArrayOfTriples(block.data<std::uint8_t>(), wanted / 3);
            const std::int64_t count = std::min(across, width - left) * channels;
            for (std::int64_t y = 0; y < rows; ++y) {
                std::byte* target =
                    plane.bytes() + ((top + y) * width + left) * channels * byteSize(plane.type());
                if (bits == 8 * byteSize(plane.type()))
                    std::memcpy(target, block.bytes() + y * rowBytes, count * bits / 8);
                else
                    unpackBits(block.bytes() + y * rowBytes, bits, count, plane.type(), target);
            }
        }
    }
}

} // namespace warpscope
