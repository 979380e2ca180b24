#include "app/files/spectra/spectra_file.h"

#include "app/files/images/image_file.h"
#include "app/files/images/tiff_file.h"

#include <QFile>

#include <cmath>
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

// Height × width of the brightness that the picture shows, in the type of its samples.
Array brightnessOf(const Image& stored) {
    const Image image = stored.withoutPalette();
    const int channels = image.channels();
    if (channels == 1)
        return image.samples;
    Array brightness(image.samples.type(), {image.height(), image.width()});
    visitElementType(brightness.type(), [&]<typename T>(T) {
        for (const T* pixel = image.samples.data<T>(); T & value : brightness.values<T>()) {
            const double luma =
                channels < 3 ? pixel[0] : (299.0 * pixel[0] + 587.0 * pixel[1] + 114.0 * pixel[2]) / 1000;
            value = static_cast<T>(std::is_integral_v<T> ? std::round(luma) : luma);
            pixel += channels;
        }
    });
    return brightness;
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

std::shared_ptr<TiffStack> stackOf(const InputFile& file) {
    return imageFormatOf(file.head) == u"TIFF" ? std::make_shared<TiffStack>(file.path) : nullptr;
}

Image firstPage(const InputFile& file, TiffStack* stack) {
    return stack ? stack->page(0) : readImage(file);
}

Array sizedLike(const Array& first, const Array& values, int page) {
    if (values.shape() != first.shape())
        refuse(QObject::tr("page %1 has %2 pixels, but the first has %3")
                   .arg(QString::number(page), shapeText(values.shape()).c_str(),
                        shapeText(first.shape()).c_str()));
    return values;
}

} // namespace

Image firstPageOf(const InputFile& file) {
    return firstPage(file, stackOf(file).get());
}

Spectra openPictureBscans(const InputFile& file, const SpectraLayout& layout) {
    const auto stack = stackOf(file);
    const Image first = firstPage(file, stack.get());
    if (layout.samples.value_or(first.height()) != first.height() ||
        layout.lines.value_or(first.width()) != first.width())
        refuse(QObject::tr(
                   "as a B-scan, this picture has %1 lines of %2 depths, which --lines and --samples do not "
                   "match; if its rows are raw spectra, add --input spectra")
                   .arg(first.width())
                   .arg(first.height()));
    const Array brightness = brightnessOf(first);
    Spectra scan =
        cutIntoFrames(brightness.count() * first.pageCount, brightness.type(), first.height(), first.width());
    scan.isBscans = true;
    scan.volume.read = [=](int page, const Array& into) {
        convertSamples(
            permuted(page == 0 ? brightness : sizedLike(brightness, brightnessOf(stack->page(page)), page),
                     {1, 0}),
            into);
    };
    scan.notes += first.notes;
    if (layout.input == ScanInput::Auto)
        scan.notes << QObject::tr(
            "Pictures are read as finished B-scans. For raw spectra, use --input spectra.");
    if (!first.isGrey())
        scan.notes << QObject::tr("The picture has colours, and only their brightness is used.");
    return scan;
}

Spectra openPictureSpectra(const InputFile& file, const SpectraLayout& layout) {
    const auto stack = stackOf(file);
    const Image first = firstPage(file, stack.get());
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
            const Array values = page == 0 ? counts : sizedLike(counts, countsOf(stack->page(page)), page);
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
