#include "app/files/images/image_file.h"

#include <gif_lib.h>

#include <cstring>

namespace warpscope {
namespace {

class GifReader {
public:
    explicit GifReader(const QByteArray& bytes) : m_fileBytes(bytes.size()), m_rest(bytes) {
        int error = 0;
        m_gif.reset(DGifOpen(this, supply, &error));
        if (!m_gif)
            fail(error);
    }

    Image readFirstFrame() {
        for (GifRecordType record = UNDEFINED_RECORD_TYPE; record != TERMINATE_RECORD_TYPE;) {
            check(DGifGetRecordType(m_gif.get(), &record));
            if (record == IMAGE_DESC_RECORD_TYPE)
                return readFrame();
            if (record == EXTENSION_RECORD_TYPE)
                readExtension();
        }
        refuse(QObject::tr("the GIF contains no image"));
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int supply(GifFileType* gif, GifByteType* buffer, int wanted) {
        auto& reader = *static_cast<GifReader*>(gif->UserData);
        const auto given = static_cast<int>(std::min<qsizetype>(wanted, reader.m_rest.size()));
        std::memcpy(buffer, reader.m_rest.data(), given);
        reader.m_rest = reader.m_rest.sliced(given);
        reader.m_ranOut |= given < wanted;
        return given;
    }

    [[noreturn]] void fail(int error) const {
        if (m_ranOut)
            refuse(QObject::tr("the GIF is truncated: the image data is incomplete"));
        refuse(QObject::tr("the GIF is damaged: %1").arg(GifErrorString(error)));
    }

    void check(int status) const {
        if (status != GIF_OK)
            fail(m_gif->Error);
    }

    void readExtension() {
        int code = 0;
        GifByteType* block = nullptr;
        check(DGifGetExtension(m_gif.get(), &code, &block));
        GraphicsControlBlock control{};
        if (code == GRAPHICS_EXT_FUNC_CODE && block &&
            DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK)
            m_transparentIndex = control.TransparentColor;
        while (block)
            check(DGifGetExtensionNext(m_gif.get(), &block));
    }

    std::vector<Rgba> readPalette() const {
        const ColorMapObject* map = m_gif->Image.ColorMap ? m_gif->Image.ColorMap : m_gif->SColorMap;
        if (!map)
            refuse(QObject::tr("the GIF has no palette"));
        std::vector<Rgba> palette;
        for (const GifColorType& colour : std::span(map->Colors, map->ColorCount)) {
            const std::uint8_t alpha = std::ssize(palette) == m_transparentIndex ? 0 : 255;
            palette.push_back({colour.Red, colour.Green, colour.Blue, alpha});
        }
        return palette;
    }

    Image readFrame() {
        check(DGifGetImageDesc(m_gif.get()));
        const GifImageDesc& frame = m_gif->Image;
        checkImageSize(frame.Width, frame.Height);
        const std::int64_t width = std::max(m_gif->SWidth, frame.Left + frame.Width);
        const std::int64_t height = std::max(m_gif->SHeight, frame.Top + frame.Height);
        checkImageSize(width, height, m_fileBytes);
        Image image{Array(ElementType::UInt8, {height, width}), readPalette()};
        if (width != frame.Width || height != frame.Height)
            std::ranges::fill(image.samples.values<std::uint8_t>(),
                              m_transparentIndex >= 0 ? m_transparentIndex : m_gif->SBackGroundColor);

        // Each interlace pass is given as its first row and its row step.
        using Passes = std::vector<std::pair<int, int>>;
        for (const auto& [first, step] :
             frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (int y = first; y < frame.Height; y += step) {
                auto* row = image.samples.data<std::uint8_t>() + (frame.Top + y) * width + frame.Left;
                check(DGifGetLine(m_gif.get(), row, frame.Width));
            }
        }
        return image;
    }

    qsizetype m_fileBytes;
    QByteArrayView m_rest;
    bool m_ranOut = false;
    int m_transparentIndex = NO_TRANSPARENT_COLOR;
    std::unique_ptr<GifFileType, Close> m_gif;
};

} // namespace

Image readGif(const QByteArray& bytes) {
    return GifReader(bytes).readFirstFrame();
}

} // namespace warpscope
