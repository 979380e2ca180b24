#include "app/files/spectra/layout_guess.h"

#include "app/files/spectra/spectra_file.h"
#include "compute/core/parallel.h"

#include <cmath>

namespace warpscope {
namespace {

// Narrow types are tried first, because two smooth 16-bit samples also look like one smooth 32-bit sample.
constexpr ElementType rawTypes[] = {ElementType::UInt8,   ElementType::UInt16, ElementType::Int16,
                                    ElementType::Float32, ElementType::UInt32, ElementType::Int32};

struct Roughness {
    /// The sum of the differences between neighbours.
    double absolute = HUGE_VAL;
    /// That, divided by the sum for distant values. Noise gives about 1.
    double relative = HUGE_VAL;

    Roughness(const InputFile& file, const SpectraLayout& layout, qint64 bytes) {
        const Array floats = toFloat32(readRawValues(file, layout, 0, bytes / byteSize(layout.type)));
        const auto x = floats.values<float>();
        double near = 0;
        double far = 0;
        for (std::size_t i = 1; i < x.size(); ++i) {
            // Integers that are misread as floats are extremely small or large.
            if (x[i] != 0 && (!std::isfinite(x[i]) || std::abs(x[i]) < 1e-12F || std::abs(x[i]) > 1e12F))
                return;
            near += std::abs(x[i] - x[i - 1]);
            far += std::abs(x[i] - x[i * 7919 % x.size()]);
        }
        absolute = near;
        relative = far > 0 ? near / far : HUGE_VAL;
    }
};

// The wrong byte order multiplies every small step by 256 or more.
constexpr double byteOrderContrast = 8;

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
    // Test the middle of the file, away from any header or trailer. A header may have an odd length, so the
    // samples are aligned to the file's end.
    const qint64 bytes = std::min<qint64>(file.size / 4 * 4, 1 << 17);
    const qint64 start = (file.size - bytes) / 8 * 4 + file.size % 4;
    std::optional<SpectraLayout> smoothest;
    std::optional<SpectraLayout> inTwoBytes;
    double least = 0.9;
    bool hasLikeHalves = false;
    for (const ElementType type : rawTypes) {
        if (hasLikeHalves && byteSize(type) == 4)
            break;
        SpectraLayout tried{.type = type, .offset = start};
        const Roughness little(file, tried, bytes);
        const Roughness big(file, {.type = type, .offset = start, .bigEndian = true}, bytes);
        // Counts in a narrow range are as smooth for their range in either order, so the size of the steps
        // decides.
        tried.bigEndian = big.absolute < little.absolute;
        const double rough = (tried.bigEndian ? big : little).relative;
        if (rough < (smoothest ? 0.6 * least : least)) {
            least = rough;
            smoothest = tried;
        }
        const auto [small, large] = std::minmax(little.absolute, big.absolute);
        if (type == ElementType::UInt16 && large > byteOrderContrast * small) {
            inTwoBytes = tried;
            // The halves of a 32-bit sample differ far more than neighbours in the finest fringes do.
            hasLikeHalves = rough < 2;
        }
    }
    // Fine fringes are not smooth in any type.
    if (!smoothest && !inTwoBytes)
        return std::nullopt;
    SpectraLayout best = smoothest ? *smoothest : *inTwoBytes;
    const Array values = readRawValues(file, best, 0, bytes / byteSize(best.type));
    best.samples = guessLineLength(values);
    if (!best.samples)
        return std::nullopt;
    best.offset = file.size % (qint64{*best.samples} * byteSize(best.type));
    best.shift = unusedLowBits(values);
    return best;
}

QString flagsFor(const SpectraLayout& layout) {
    return QString("--samples %1 --dtype %2 --offset %3")
               .arg(*layout.samples)
               .arg(rawTypeName(layout.type))
               .arg(layout.offset) +
           (layout.bigEndian ? " --big-endian" : "") +
           (layout.shift > 0 ? QString(" --shift %1").arg(layout.shift) : QString());
}

bool seemsByteSwapped(const InputFile& file, const SpectraLayout& layout) {
    constexpr qint64 bytes = 4096;
    const qint64 rest = file.size - layout.offset - bytes;
    if (rest < 0)
        return false;
    SpectraLayout given{
        .type = layout.type, .offset = layout.offset + rest / 8 * 4, .bigEndian = layout.bigEndian};
    const double steps = Roughness(file, given, bytes).absolute;
    given.bigEndian = !given.bigEndian;
    return steps > byteOrderContrast * Roughness(file, given, bytes).absolute;
}

} // namespace warpscope
