#include "app/files/spectra/spectra_file.h"

#include "app/files/npy_file.h"
#include "app/files/spectra/layout_guess.h"
#include "app/model/format.h"

namespace warpscope {
namespace {

void decode(const SpectraLayout& layout, const Array& values) {
    if (layout.bigEndian)
        swapBytes(values);
    visitElementType(layout.type, [&]<typename T>(T) {
        if constexpr (std::is_integral_v<T>) {
            for (T& value : values.values<T>().first(layout.shift > 0 ? values.count() : 0))
                value >>= layout.shift;
        }
    });
}

Spectra readingFrom(const InputFile& file, const SpectraLayout& layout, Spectra spectra) {
    return rawSpectraFrom(
        std::move(spectra), layout, [file, offset = layout.offset](int frame, const Array& stored) {
            file.read(offset + frame * stored.byteCount(), stored.byteCount(), stored.bytes());
        });
}

[[noreturn]] void refusePartialLine(const InputFile& file, const SpectraLayout& layout, int samples) {
    const qint64 bytes = file.size - layout.offset;
    const qint64 lineBytes = qint64{samples} * byteSize(layout.type);
    QString cure = QObject::tr("the file may be truncated, start with a header (--offset %1), or have "
                               "another line length (--samples) or type (--dtype)")
                       .arg(layout.offset + bytes % lineBytes);
    if (const auto guess = guessRawLayout(file);
        guess &&
        (guess->samples != samples || guess->type != layout.type || guess->bigEndian != layout.bigEndian))
        cure = QObject::tr("it looks like %1").arg(flagsFor(*guess));
    refuse(QObject::tr("its %1 bytes make %2 lines of %3 %4 samples with %5 bytes left over; %6")
               .arg(countText(bytes), countText(bytes / lineBytes), QString::number(samples),
                    rawTypeName(layout.type), countText(bytes % lineBytes), cure));
}

} // namespace

Spectra rawSpectraFrom(Spectra frames, const SpectraLayout& layout,
                       std::function<void(int, const Array&)> read) {
    frames.volume.read = [layout, read = std::move(read)](int frame, const Array& into) {
        const Array stored = layout.type == into.type() ? into : Array(layout.type, into.shape());
        read(frame, stored);
        decode(layout, stored);
        convertSamples(stored, into);
    };
    return frames;
}

void checkRawLayout(const SpectraLayout& layout) {
    if (layout.shift >= 8 * byteSize(layout.type) ||
        (layout.shift > 0 && layout.type == ElementType::Float32))
        refuse(QObject::tr("%1 bits cannot be dropped from %2 samples")
                   .arg(layout.shift)
                   .arg(rawTypeName(layout.type)));
}

Array readRawValues(const InputFile& file, const SpectraLayout& layout, qint64 first, qint64 count) {
    Array values(layout.type, {count});
    file.read(layout.offset + first * byteSize(layout.type), values.byteCount(), values.bytes());
    decode(layout, values);
    return values;
}

Spectra openRawSpectra(const InputFile& file, const SpectraLayout& layout) {
    const int samples = layout.samples.value_or(scannerSamples);
    const int size = byteSize(layout.type);
    const qint64 bytes = file.size - layout.offset;
    if (bytes <= 0)
        refuse(QObject::tr("there is no data after a header of %1 bytes, because the file has only %2 bytes")
                   .arg(countText(layout.offset), countText(file.size)));
    checkRawLayout(layout);
    if (!layout.lines && bytes % (qint64{samples} * size) != 0)
        refusePartialLine(file, layout, samples);
    Spectra spectra =
        readingFrom(file, layout, cutIntoFrames(bytes / size, layout.type, samples, layout.lines));
    if (seemsByteSwapped(file, layout))
        spectra.notes << (layout.bigEndian ? QObject::tr("The samples are far smoother without --big-endian.")
                                           : QObject::tr("The samples are far smoother with --big-endian, or "
                                                         "with an --offset that is one byte larger."));
    return spectra;
}

Spectra openNpySpectra(const InputFile& file, const SpectraLayout& layout) {
    const NpyHeader header = readNpyHeader(file.head, file.size);
    const Shape& shape = header.layout.shape;
    if (shape.empty() || shape.size() > 3 || header.layout.count() == 0)
        refuse(QObject::tr("expected lines × samples or frames × lines × samples, but the array is %1")
                   .arg(shapeText(shape).c_str()));
    const std::int64_t samples = shape.size() == 1 && layout.samples ? *layout.samples : shape.back();
    checkSamples(samples, layout);
    const auto lines =
        shape.size() == 3 && !layout.lines ? shape[1] : std::optional<std::int64_t>(layout.lines);
    // In a column-major array, a frame is not contiguous.
    if (header.columnMajor || header.halfPrecision)
        return spectraInMemory(readNpy(file.readAll()).values, samples, lines);
    return readingFrom(
        file, {.type = header.layout.type, .offset = header.dataOffset, .bigEndian = header.bigEndian},
        cutIntoFrames(header.layout.count(), header.layout.type, samples, lines));
}

} // namespace warpscope
