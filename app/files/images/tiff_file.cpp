#include "app/files/images/image_file.h"

#include <QBuffer>

#include <tiffio.h>

#include <cstring>

namespace warpscope {
namespace {

class TiffReader {
public:
    explicit TiffReader(const QByteArray& bytes) {
        m_buffer.setData(bytes);
        m_buffer.open(QIODevice::ReadOnly);
        const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                       TIFFOpenOptionsFree);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keepMessage, &m_error);
        TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keepMessage, nullptr);
        m_tiff.reset(TIFFClientOpenExt(
            "TIFF", "rm", &m_buffer, read, read, seek, [](thandle_t) { return 0; }, size, nullptr, nullptr,
            options.get()));
        require(m_tiff != nullptr);
    }

    TiffPage page(int number) {
        TiffPage found{static_cast<int>(TIFFNumberOfDirectories(m_tiff.get()))};
        if (number >= found.pageCount)
            return found;
        require(TIFFSetDirectory(m_tiff.get(), number) == 1);
        if (const std::optional<ElementType> type = plainType())
            found.image = Image{samples(*type), {}, type == ElementType::UInt16 ? 65535 : 255};
        return found;
    }

private:
    static tmsize_t read(thandle_t buffer, void* into, tmsize_t count) {
        return static_cast<QBuffer*>(buffer)->read(static_cast<char*>(into), count);
    }
    static toff_t size(thandle_t buffer) { return static_cast<QBuffer*>(buffer)->size(); }
    static toff_t seek(thandle_t handle, toff_t offset, int whence) {
        auto* buffer = static_cast<QBuffer*>(handle);
        const toff_t target = offset + (whence == SEEK_CUR   ? buffer->pos()
                                        : whence == SEEK_END ? buffer->size()
                                                             : 0);
        return target <= size(handle) && buffer->seek(static_cast<qint64>(target)) ? target : ~toff_t{0};
    }
    static int keepMessage(TIFF*, void* first, const char*, const char* format, va_list arguments) {
        if (auto* message = static_cast<QString*>(first); message && message->isEmpty())
            *message = QString::vasprintf(format, arguments);
        return 1;
    }

    void require(bool succeeded) const {
        if (!succeeded)
            refuse(QObject::tr("the TIFF is damaged or truncated: %1")
                       .arg(m_error.isEmpty() ? QObject::tr("its pixels are missing") : m_error));
    }

    template <typename T = std::uint16_t>
    std::int64_t tag(ttag_t name) const {
        T value = 0;
        TIFFGetFieldDefaulted(m_tiff.get(), name, &value);
        return value;
    }

    std::optional<ElementType> plainType() const {
        const std::int64_t meaning = tag(TIFFTAG_PHOTOMETRIC);
        std::uint16_t extraCount = 0;
        std::uint16_t* extras = nullptr;
        TIFFGetFieldDefaulted(m_tiff.get(), TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
        if ((meaning != PHOTOMETRIC_MINISBLACK && meaning != PHOTOMETRIC_RGB) ||
            tag(TIFFTAG_ORIENTATION) != ORIENTATION_TOPLEFT ||
            (extraCount > 0 && extras[0] == EXTRASAMPLE_ASSOCALPHA))
            return std::nullopt;
        const std::int64_t format = tag(TIFFTAG_SAMPLEFORMAT);
        const std::string kind = format == SAMPLEFORMAT_IEEEFP ? "float"
                                 : format == SAMPLEFORMAT_INT  ? "int"
                                 : format == SAMPLEFORMAT_UINT ? "uint"
                                                               : "";
        const std::int64_t bits = tag(TIFFTAG_BITSPERSAMPLE);
        const std::optional<ElementType> type = typeNamed(kind + std::to_string(bits));
        if (!type && bits > 8)
            refuse(QObject::tr("the TIFF's samples have %1 bits; expected integers of up to 8, 16, 32 or 64, "
                               "or floats of 32 or 64")
                       .arg(bits));
        return type;
    }

    Array samples(ElementType type) const {
        const std::int64_t width = tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
        const std::int64_t height = tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
        const std::int64_t channels = tag(TIFFTAG_SAMPLESPERPIXEL);
        checkImageSize(width, height);
        if (channels < 1 || channels > 4)
            refuse(QObject::tr("the TIFF has %1 samples per pixel; expected 1 to 4").arg(channels));
        const std::int64_t planes = tag(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE ? channels : 1;
        const Layout layout{type, {planes, height, width, channels / planes}};
        require(tag(TIFFTAG_COMPRESSION) != COMPRESSION_NONE || layout.byteCount() <= m_buffer.size());
        const Array stored(layout);
        for (int plane = 0; plane < planes; ++plane)
            readPlane(stored.slice(plane, 1), plane);
        const Shape shape = channels > 1 ? Shape{height, width, channels} : Shape{height, width};
        return (planes > 1 ? permuted(stored, {1, 2, 3, 0}) : stored).reshaped(shape);
    }

    // A strip is treated as a tile that is as wide as the image.
    void readPlane(const Array& plane, std::uint16_t number) const {
        TIFF* tiff = m_tiff.get();
        const bool isTiled = TIFFIsTiled(tiff) != 0;
        const std::int64_t height = plane.extent(1);
        const std::int64_t width = plane.extent(2);
        const std::int64_t pixelBytes = plane.extent(3) * byteSize(plane.type());
        const std::int64_t across = isTiled ? tag<std::uint32_t>(TIFFTAG_TILEWIDTH) : width;
        const std::int64_t down = isTiled ? tag<std::uint32_t>(TIFFTAG_TILELENGTH)
                                          : std::min(height, tag<std::uint32_t>(TIFFTAG_ROWSPERSTRIP));
        constexpr std::int64_t mostOverhang = 4096;
        require(across > 0 && down > 0 && across <= width + mostOverhang && down <= height + mostOverhang);
        const Array tile(ElementType::UInt8, {isTiled ? down : 0, across * pixelBytes});
        for (std::int64_t top = 0; top < height; top += down) {
            const std::int64_t rows = std::min(down, height - top);
            std::byte* target = plane.bytes() + top * width * pixelBytes;
            const tmsize_t stripBytes = rows * width * pixelBytes;
            require(isTiled || TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, top, number), target,
                                                    stripBytes) == stripBytes);
            for (std::int64_t left = 0; isTiled && left < width; left += across) {
                require(TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, left, top, 0, number), tile.bytes(),
                                            tile.byteCount()) == tile.byteCount());
                for (std::int64_t y = 0; y < rows; ++y)
                    std::memcpy(target + (y * width + left) * pixelBytes, tile.slice(y, 1).bytes(),
                                std::min(across, width - left) * pixelBytes);
            }
        }
    }

    QBuffer m_buffer;
    QString m_error;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> m_tiff{nullptr, TIFFClose};
};

} // namespace

TiffPage readTiffPage(const QByteArray& bytes, int page) {
    return TiffReader(bytes).page(page);
}

} // namespace warpscope
