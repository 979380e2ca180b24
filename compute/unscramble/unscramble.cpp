#include "compute/unscramble/unscramble.h"

#include "compute/core/error.h"
#include "compute/core/standard_variants.h"
#include "compute/unscramble/rows.h"
#include "compute/unscramble/tones.h"

namespace warpscope::unscramble {

RowJob describeImage(const Array& image) {
    const bool isImage = (image.type() == ElementType::UInt8 || image.type() == ElementType::UInt16) &&
                         (image.rank() == 2 || (image.rank() == 3 && image.extent(2) <= 4)) &&
                         image.count() > 0;
    if (!isImage)
        throw InputError("expected an image of 8 or 16 bits with 1 to 4 channels");
    constexpr std::int64_t longestSide = 1 << 26;
    if (image.extent(0) > longestSide || image.extent(1) > longestSide)
        throw InputError("an image's sides may be at most " + std::to_string(longestSide) + " pixels");
    const int channels = image.rank() == 3 ? static_cast<int>(image.extent(2)) : 1;
    return {.width = static_cast<int>(image.extent(1)),
            .height = static_cast<int>(image.extent(0)),
            .pixelBytes = channels * byteSize(image.type()),
            .markerBytes = (channels < 3 ? 1 : 3) * byteSize(image.type())};
}

ToneReader toneReaderFor(const Array& image, ValueRange range) {
    const RowJob job = describeImage(image);
    ToneReader reader{job.width, job.height, job.pixelBytes / byteSize(image.type()),
                      image.type() == ElementType::UInt16};
    if (reader.isWide) {
        reader.low = static_cast<int>(range.low);
        reader.scale = static_cast<int>((256 * 65536 - 1) / std::max(256.0, range.high - range.low + 1));
    }
    return reader;
}

ToneReader spreadToneReaderFor(const Array& image) {
    const ToneReader whole = toneReaderFor(image, {0, 65535});
    if (!whole.isWide)
        return whole;
    std::uint16_t low = 65535;
    std::uint16_t high = 0;
    const std::span<const std::uint16_t> samples = image.values<std::uint16_t>();
    for (std::size_t pixel = 0; pixel < samples.size(); pixel += whole.channels) {
        for (const std::uint16_t sample : samples.subspan(pixel, whole.partCount())) {
            low = std::min(low, sample);
            high = std::max(high, sample);
        }
    }
    return toneReaderFor(image, {1.0 * low, 1.0 * high});
}

Marker markerAt(const Array& image, int x, int y) {
    const RowJob job = describeImage(image);
    const int sampleBytes = byteSize(image.type());
    const std::int64_t first = (std::int64_t{y} * job.width + x) * (job.pixelBytes / sampleBytes);
    Marker marker{};
    for (int channel = 0; channel < job.markerBytes / sampleBytes; ++channel)
        marker[channel] = static_cast<std::uint16_t>(image.at(first + channel));
    return marker;
}

Workload unscrambleWorkload(const Array& image, const Marker& marker, double progress) {
    RowJob job = describeImage(image);
    job.progress = std::clamp(progress, 0.0, 1.0);
    const int sampleBits = 8 * byteSize(image.type());
    for (int channel = 0; channel < 8 * job.markerBytes / sampleBits; ++channel) {
        if (marker[channel] >> sampleBits)
            throw InputError("the marker " + std::to_string(marker[channel]) +
                             " does not fit an 8-bit image");
        job.marker |= std::uint64_t{marker[channel]} << channel * sampleBits;
    }
    Workload workload{.name = "unscramble",
                      .inputs = {image},
                      .outputs = {{"restored image", image.layout()},
                                  {"marker columns", {ElementType::Int32, {job.height}}}},
                      .bytes = 2 * image.byteCount(),
                      .operations = static_cast<double>(job.width) * job.height,
                      .sample =
                          [=](double share) {
                              return unscrambleWorkload(image.slice(0, shareOf(job.height, share)), marker,
                                                        progress);
                          },
                      .items = static_cast<double>(job.height),
                      .itemName = "rows"};
    workload.setVariants(markerVariants(job));
    return workload;
}

} // namespace warpscope::unscramble
