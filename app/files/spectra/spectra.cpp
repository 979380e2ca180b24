#include "app/files/spectra/spectra.h"

#include "app/model/format.h"

#include <cmath>
#include <cstring>

namespace warpscope {

Array Spectra::readFrame(int frame) const {
    Array values(volume.frame);
    volume.read(frame, values);
    return values;
}

void convertSamples(const Array& stored, const Array& frame) {
    if (stored.type() == frame.type() && stored.bytes() != frame.bytes()) {
        std::memcpy(frame.bytes(), stored.bytes(), frame.byteCount());
    } else if (stored.type() == ElementType::UInt8 && frame.type() == ElementType::UInt16) {
        std::ranges::copy(stored.values<std::uint8_t>(), frame.data<std::uint16_t>());
    } else if (stored.type() != frame.type()) {
        if (frame.type() != ElementType::Float32)
            refuse(
                QObject::tr("expected 8-bit or 16-bit unsigned samples as in the other frames, but found %1")
                    .arg(typeName(stored.type()).c_str()));
        visitElementType(stored.type(),
                         [&]<typename T>(T) { std::ranges::copy(stored.values<T>(), frame.data<float>()); });
    }
}

Spectra withCheckedSamples(Spectra spectra) {
    if (spectra.isBscans || spectra.volume.frame.type != ElementType::Float32)
        return spectra;
    spectra.volume.read = [read = spectra.volume.read](int frame, const Array& into) {
        read(frame, into);
        const auto numbers = into.values<float>();
        if (const auto bad =
                std::ranges::find_if_not(numbers, [](float value) { return std::isfinite(value); });
            bad != numbers.end()) {
            refuse(QObject::tr("sample %1 of line %2 is not a finite float32 number")
                       .arg((bad - numbers.begin()) % into.extent(-1))
                       .arg((bad - numbers.begin()) / into.extent(-1)));
        }
    };
    return spectra;
}

Spectra cutIntoFrames(std::int64_t count, ElementType stored, std::int64_t samples,
                      std::optional<std::int64_t> lines) {
    constexpr std::int64_t mostInAFrame = std::int64_t{1} << 29;
    if (count == 0 || samples < 2)
        refuse(QObject::tr("expected lines of at least 2 samples, but found %1 values in lines of %2")
                   .arg(count)
                   .arg(samples));
    if (!lines && count % samples != 0) {
        refuse(QObject::tr("its %1 values make %2 lines of %3 samples with %4 left over; the file is "
                           "truncated, or its lines have another length (--samples)")
                   .arg(countText(count), countText(count / samples), QString::number(samples),
                        countText(count % samples)));
    }
    const std::int64_t inAFrame = lines.value_or(count / samples) * samples;
    if (inAFrame > count) {
        refuse(QObject::tr("a frame of %1 lines of %2 samples needs %3 values, and the file has only %4; it "
                           "may be truncated, or its frames have fewer lines (--lines)")
                   .arg(QString::number(*lines), QString::number(samples), countText(inAFrame),
                        countText(count)));
    }
    if (inAFrame > mostInAFrame || count / inAFrame > mostInAFrame) {
        refuse(QObject::tr("its %1 lines would make frames of %2 values, but the limit is %3; give the "
                           "number of lines per frame (--lines)")
                   .arg(countText(count / samples), countText(inAFrame), countText(mostInAFrame)));
    }
    using enum ElementType;
    const ElementType type = stored == UInt8 || stored == UInt16 ? UInt16 : Float32;
    Spectra spectra{{{type, {inAFrame / samples, samples}}, static_cast<int>(count / inAFrame)}};
    if (count % inAFrame != 0)
        spectra.notes << QObject::tr("%1 values after the last whole frame were ignored.")
                             .arg(countText(count % inAFrame));
    return spectra;
}

Spectra spectraInMemory(const Array& values, std::int64_t samples, std::optional<std::int64_t> lines) {
    Spectra spectra = cutIntoFrames(values.count(), values.type(), samples, lines);
    spectra.volume.read = [all = values.flattened()](int frame, const Array& into) {
        convertSamples(all.slice(frame * into.count(), into.count()), into);
    };
    return spectra;
}

void checkSamples(std::int64_t samples, const SpectraLayout& layout) {
    if (layout.samples && samples != *layout.samples)
        refuse(QObject::tr("its lines have %1 samples, not the %2 that were asked for")
                   .arg(samples)
                   .arg(*layout.samples));
}

} // namespace warpscope
