#include "app/files/spectra_file.h"

#include "app/files/npy_file.h"
#include "app/files/number_table.h"
#include "widgets/format.h"

#include <QObject>

#include <cmath>

namespace warpscope {
namespace {

Array compacted(const Array& values) {
    if (values.type() == ElementType::UInt16)
        return values;
    return visitElementType(values.type(), [&]<typename T>(T) {
        const std::span<const T> source = values.values<T>();
        const auto isCount = [](double value) {
            return value >= 0 && value <= 65535 && value == static_cast<int>(value);
        };
        if (!std::ranges::all_of(source, isCount))
            return toFloat32(values);
        Array counts(ElementType::UInt16, values.shape());
        std::ranges::transform(source, counts.data<std::uint16_t>(),
                               [](T value) { return static_cast<std::uint16_t>(value); });
        return counts;
    });
}

void requireFinite(const Array& values) {
    if (values.type() != ElementType::Float32)
        return;
    const auto numbers = values.values<float>();
    const auto bad = std::ranges::find_if_not(numbers, [](float value) { return std::isfinite(value); });
    if (bad != numbers.end())
        refuse(QObject::tr("value %1 is not a finite float32 number").arg(countText(bad - numbers.begin())));
}

// Gives a matrix its lines along the rows, and returns their length.
std::int64_t orientMatrix(Spectra& spectra, const SpectraLayout& layout) {
    const std::int64_t rows = spectra.values.extent(0);
    const std::int64_t columns = spectra.values.extent(1);
    const std::int64_t usual = layout.samples.value_or(scannerSamples);
    if (columns == 1 || (rows == 1 && columns % usual == 0))
        return usual;
    if (columns != usual && rows == usual) {
        spectra.values = permuted(spectra.values, {1, 0});
        spectra.notes << QObject::tr("Each column of %1 values was taken as a line.").arg(rows);
        return rows;
    }
    constexpr int shortestGuessedLine = 8;
    if (!layout.samples && columns < shortestGuessedLine)
        refuse(QObject::tr("expected one value a line or a whole spectrum a line, but lines have %1 values")
                   .arg(columns));
    return columns;
}

void cutIntoFrames(Spectra& spectra, std::int64_t samples, std::optional<std::int64_t> linesPerFrame) {
    const std::int64_t count = spectra.values.count();
    if (!linesPerFrame && count % samples != 0) {
        refuse(QObject::tr(
                   "its %1 values make %2 lines of %3 samples with %4 left over; the file is truncated, or "
                   "its lines have another length (--samples)")
                   .arg(countText(count), countText(count / samples), QString::number(samples),
                        countText(count % samples)));
    }
    const std::int64_t lines = linesPerFrame.value_or(count / samples);
    const std::int64_t frames = count / (lines * samples);
    if (frames == 0) {
        refuse(QObject::tr("a frame of %1 lines of %2 samples needs %3 values, and the file has only %4; it "
                           "may be truncated")
                   .arg(QString::number(lines), QString::number(samples), countText(lines * samples),
                        countText(count)));
    }
    const std::int64_t used = frames * lines * samples;
    if (used < count)
        spectra.notes
            << QObject::tr("%1 values after the last whole frame were ignored.").arg(countText(count - used));
    const Shape shape = frames > 1 ? Shape{frames, lines, samples} : Shape{lines, samples};
    spectra.values = spectra.values.flattened().slice(0, used).reshaped(shape);
}

} // namespace

Spectra readSpectra(const InputFile& file, const SpectraLayout& layout) {
    Spectra spectra;
    if (file.kind == FileKind::Text) {
        const NumberTable table = readNumberTable(file.bytes);
        spectra = {table.values, table.notes};
    } else if (file.kind == FileKind::Npy) {
        spectra.values = readNpy(file.bytes).values;
    } else {
        file.refuseKind(QObject::tr("spectra, as text or a .npy array"));
    }
    const int rank = spectra.values.rank();
    if (rank < 1 || rank > 3 || spectra.values.count() == 0)
        refuse(QObject::tr("expected lines × samples or frames × lines × samples, but the array is %1")
                   .arg(shapeText(spectra.values.shape()).c_str()));
    spectra.values = compacted(spectra.values);
    requireFinite(spectra.values);

    std::int64_t samples = rank == 1 && layout.samples ? *layout.samples : spectra.values.extent(-1);
    if (file.kind == FileKind::Text)
        samples = orientMatrix(spectra, layout);
    if (layout.samples && samples != *layout.samples)
        refuse(QObject::tr("its lines have %1 samples, not the %2 that were asked for")
                   .arg(samples)
                   .arg(*layout.samples));
    cutIntoFrames(spectra, samples,
                  rank == 3 && !layout.lines ? spectra.values.extent(1)
                                             : std::optional<std::int64_t>(layout.lines));
    return spectra;
}

} // namespace warpscope
