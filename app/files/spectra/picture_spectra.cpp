#include "app/files/spectra/spectra_file.h"

#include "app/files/images/image_file.h"
#include "app/files/images/tiff_file.h"

#include <QFile>

#include <mutex>

namespace warpscope {
namespace {

// ImageJ saves grey images with a palette, whose indices are the counts.
Array countsOf(const Image& image) {
    if (image.channels() > 1)
        refuse(QObject::tr("expected a grey picture of spectra, but this has %1 channels")
                   .arg(image.channels()));
    return image.samples;
}

/// A stack may be larger than memory, so it stays open.
class TiffStack {
public:
    explicit TiffStack(const QString& path) : m_tiff(opened(path)) {}

    Image page(int number) {
        const std::scoped_lock lock(m_mutex);
        return m_tiff.page(number);
    }

private:
    static std::unique_ptr<QFile> opened(const QString& path) {
        auto file = std::make_unique<QFile>(path);
        if (!file->open(QIODevice::ReadOnly))
            refuse(QObject::tr("cannot be read: %1").arg(file->errorString()));
        return file;
    }

    std::mutex m_mutex;
    TiffFile m_tiff;
};

} // namespace

Spectra openPictureSpectra(const InputFile& file, const SpectraLayout& layout) {
    const auto stack = imageFormatOf(file.head) == u"TIFF" ? std::make_shared<TiffStack>(file.path) : nullptr;
    const Image first = stack ? stack->page(0) : readImage(file);
    const Array counts = countsOf(first);
    const bool isTransposed = first.width() != layout.samples && first.height() == layout.samples;
    const std::int64_t samples = isTransposed ? first.height() : first.width();
    checkSamples(samples, layout);
    const std::int64_t linesInAPage = counts.count() / samples;
    const std::int64_t lines = layout.lines.value_or(linesInAPage);
    Spectra spectra = cutIntoFrames(counts.count() * first.pageCount, counts.type(), samples, lines);
    spectra.volume.read = [=](int frame, const Array& into) {
        for (std::int64_t done = 0; done < lines;) {
            const std::int64_t line = frame * lines + done;
            const int page = static_cast<int>(line / linesInAPage);
            const Array values = page == 0 ? counts : countsOf(stack->page(page));
            if (values.shape() != counts.shape())
                refuse(QObject::tr("page %1 has %2 pixels, but the first has %3")
                           .arg(QString::number(page), shapeText(values.shape()).c_str(),
                                shapeText(counts.shape()).c_str()));
            const std::int64_t count = std::min(lines - done, linesInAPage - line % linesInAPage);
            convertSamples(
                (isTransposed ? permuted(values, {1, 0}) : values).slice(line % linesInAPage, count),
                into.slice(done, count));
            done += count;
        }
    };
    spectra.notes += first.notes;
    spectra.notes << (isTransposed ? QObject::tr("Each column of pixels was read as a line of %1 samples.")
                                   : QObject::tr("Each row of pixels was read as a line of %1 samples."))
                         .arg(samples);
    if (first.isLossy)
        spectra.notes << QObject::tr("The picture's compression is lossy, which damages fine fringes.");
    return spectra;
}

} // namespace warpscope
