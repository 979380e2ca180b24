#include "app/files/spectra/layout_guess.h"

#include "app/files/spectra/spectra_file.h"
#include "compute/core/parallel.h"

#include <cmath>

namespace warpscope {
namespace {

// Narrow types are tried first, because two smooth 16-bit samples also look like one smooth 32-bit sample.
constexpr ElementType rawTypes[] = {ElementType::UInt8,   ElementType::UInt16, ElementType::Int16,
                                    ElementType::Float32, ElementType::UInt32, ElementType::Int32};

// The mean difference between neighbours, divided by that between distant values. Noise gives about 1.
double roughness(const Array& values) {
    const Array floats = toFloat32(values);
    const auto x = floats.values<float>();
    double near = 0;
    double far = 0;
    for (std::size_t i = 1; i < x.size(); ++i) {
        // Integers that are misread as floats are extremely small or large.
        if (x[i] != 0 && (!std::isfinite(x[i]) || std::abs(x[i]) < 1e-12F || std::abs(x[i]) > 1e12F))
            return HUGE_VAL;
        near += std::abs(x[i] - x[i - 1]);
        far += std::abs(x[i] - x[i * 7919 % x.size()]);
    }
    return far > 0 ? near / far : HUGE_VAL;
}

int unusedLowBits(const Array& values) {
    return visitElementType(values.type(), [&]<typename T>(T) {
        if constexpr (sizeof(T) == 2)
            return std::ranges::all_of(values.values<T>(), [](T value) { return value % 16 == 0; }) ? 4 : 0;
        else
            return 0;
    });
}

} // namespace

QStringList rawTypeNames() {
    QStringList names;
    for (const ElementType type : rawTypes)
        names << rawTypeName(type);
    return names;
}

QString rawTypeName(ElementType type) {
    return QChar(typeName(type).front()) + QString::number(8 * byteSize(type));
}

ElementType rawTypeNamed(const QString& name) {
    return rawTypes[rawTypeNames().indexOf(name)];
}

// Uses the cumulative mean normalised difference of the YIN pitch detector, with absolute differences.
// Dividing by the mean over all shorter lags rules out the smallest lags.
std::optional<int> guessLineLength(const Array& values) {
    constexpr std::int64_t shortest = 64;
    const Array floats = toFloat32(values);
    const auto* x = floats.data<float>();
    const std::int64_t longest = std::min<std::int64_t>(16384, values.count() / 2);
    const std::int64_t compared = std::min<std::int64_t>(16384, values.count() - longest);
    if (longest < shortest)
        return std::nullopt;
    std::vector<double> scores(longest + 1);
    parallelFor(longest + 1, 64, [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t lag = first; lag < last; ++lag) {
            float sum = 0;
            for (std::int64_t i = 0; i < compared; i += 3)
                sum += std::abs(x[i] - x[i + lag]);
            scores[lag] = sum;
        }
    });
    double total = 0;
    for (std::int64_t lag = 1; lag <= longest; ++lag) {
        total += scores[lag];
        scores[lag] = total > 0 ? scores[lag] * static_cast<double>(lag) / total : 1;
    }
    const std::int64_t best = std::min_element(scores.begin() + shortest, scores.end()) - scores.begin();
    if (scores[best] > 0.7)
        return std::nullopt;
    // A mirror's fringes can drift, so the best lag may span several lines or be off by a sample. Detector
    // lengths are round numbers, so a round divisor of the best lag is preferred.
    for (const std::int64_t roundness : {128, 10, 1}) {
        for (std::int64_t lines = best / shortest; lines >= 1; --lines) {
            const std::int64_t length = (best / lines + roundness / 2) / roundness * roundness;
            const bool divides =
                length >= shortest && length <= longest && std::abs(length * lines - best) <= 3;
            if (divides && scores[length] < (1 + scores[best]) / 2)
                return static_cast<int>(length);
        }
    }
    return static_cast<int>(best);
}

std::optional<SpectraLayout> guessRawLayout(const InputFile& file) {
    // Test the middle of the file, away from any header or trailer.
    const qint64 bytes = std::min<qint64>(file.size / 4 * 4, 1 << 17);
    SpectraLayout best;
    Array smoothest;
    double least = 0.9;
    for (const ElementType type : rawTypes) {
        for (const bool bigEndian : {false, true}) {
            const SpectraLayout tried{
                .type = type, .offset = (file.size - bytes) / 8 * 4, .bigEndian = bigEndian};
            const Array values = readRawValues(file, tried, 0, bytes / byteSize(type));
            if (const double rough = roughness(values); rough < (smoothest.isNull() ? least : 0.6 * least)) {
                least = rough;
                best = tried;
                smoothest = values;
            }
        }
    }
    best.samples = smoothest.isNull() ? std::nullopt : guessLineLength(smoothest);
    if (!best.samples)
        return std::nullopt;
    best.offset = file.size % (qint64{*best.samples} * byteSize(best.type));
    best.shift = unusedLowBits(smoothest);
    return best;
}

} // namespace warpscope
