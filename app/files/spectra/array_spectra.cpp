#include "app/files/spectra/spectra_file.h"

#include "app/files/arrays/array_file.h"
#include "app/model/format.h"

#include <QRegularExpression>

namespace warpscope {
namespace {

// A background may have more lines than the scan itself. In a MATLAB file, released versions take a variable
// before any member of a struct or a cell.
const NamedArray& likeliestScan(const std::vector<NamedArray>& arrays, bool isMatlab) {
    constexpr std::int64_t smallestScan = 512;
    static const QRegularExpression other("background|^bg$|dark|reference|apodi[sz]ation",
                                          QRegularExpression::CaseInsensitiveOption);
    return *std::ranges::max_element(arrays, {}, [&](const NamedArray& array) {
        const bool couldBeScan = !array.isVector() && !array.name.contains(other);
        const bool isVariable = isMatlab && !array.name.contains(u'.') && !array.name.contains(u'{');
        return std::tuple(couldBeScan, couldBeScan && isVariable && array.layout.count() >= smallestScan,
                          array.layout.count());
    });
}

Spectra spectraOf(const NamedArray& array, const SpectraLayout& layout, bool isMatlab) {
    array.requireReadable();
    Shape shape = array.layout.shape;
    while (shape.size() > 3 && shape.front() == 1)
        shape.erase(shape.begin());
    if (shape.size() > 3) {
        refuse(isMatlab ? QObject::tr("expected samples × lines or samples × lines × frames, but %1 is %2")
                              .arg(quoted(array.name), shapeText({shape.rbegin(), shape.rend()}).c_str())
                        : QObject::tr("expected lines × samples or frames × lines × samples, but %1 is %2")
                              .arg(quoted(array.name), shapeText(shape).c_str()));
    }
    const std::int64_t inner = shape.back();
    const std::int64_t outer = shape.size() > 1 ? shape[shape.size() - 2] : 1;
    const std::int64_t usual = layout.samples.value_or(isMatlab ? scannerSamples : inner);
    const bool isVector = shape.size() < 3 && array.isVector();
    const bool isTransposed = !isVector && inner != usual && outer == usual;
    const std::int64_t samples = isVector       ? layout.samples.value_or(inner * outer)
                                 : isTransposed ? outer
                                                : inner;
    checkSamples(samples, layout);
    const auto lines = shape.size() == 3 && !layout.lines ? inner * outer / samples
                                                          : std::optional<std::int64_t>(layout.lines);

    Spectra spectra;
    if (isVector || isTransposed || !array.canSeek || shape != array.layout.shape ||
        (shape.size() == 3 && lines != outer)) {
        // Checks the limits before anything is read.
        cutIntoFrames(array.layout.count(), array.layout.type, samples, lines);
        const Array values = array.readAll().reshaped(shape);
        spectra = spectraInMemory(
            !isTransposed ? values
                          : permuted(values, shape.size() == 3 ? std::vector{0, 2, 1} : std::vector{1, 0}),
            samples, lines);
    } else {
        spectra = cutIntoFrames(array.layout.count(), array.layout.type, samples, lines);
        spectra.volume.read = [read = array.read,
                               step = shape.size() == 3 ? 1 : spectra.lines()](int frame, const Array& into) {
            convertSamples(read(std::int64_t{frame} * step, step), into);
        };
    }
    if (!isVector && (isMatlab || isTransposed)) {
        spectra.notes << (isTransposed == isMatlab
                              ? QObject::tr("Each row of %1 was read as a line of %2 samples.")
                              : QObject::tr("Each column of %1 was read as a line of %2 samples."))
                             .arg(quoted(array.name), QString::number(samples));
    }
    return spectra;
}

} // namespace

Spectra openArraySpectra(const InputFile& file, const SpectraLayout& layout) {
    const std::vector<NamedArray> arrays = arraysIn(file);
    const QStringList names = namesOf(arrays);
    const QString wanted = file.array.isEmpty() ? layout.variable : file.array;
    const NamedArray& array = wanted.isEmpty() ? likeliestScan(arrays, file.kind == FileKind::Mat)
                                               : arrays[findName(names, wanted)];
    Spectra spectra = spectraOf(array, layout, file.kind == FileKind::Mat);
    spectra.array = array.name;
    spectra.arrayNames = names;
    if (wanted.isEmpty() && names.size() > 1)
        spectra.notes.prepend(
            QObject::tr("Of the arrays %1, the spectra were read from %2; --variable picks another.")
                .arg(listText(names), quoted(array.name)));
    return spectra;
}

} // namespace warpscope
