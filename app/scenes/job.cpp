#include "app/scenes/job.h"

#include "widgets/format.h"

#include <QJsonArray>

#include <charconv>

namespace warpscope {

Figure Figure::count(const QString& key, const QString& label, std::int64_t value) {
    return {key, label, static_cast<qint64>(value), countText(value)};
}

Figure Figure::shape(const QString& key, const QString& label, const Shape& value) {
    QJsonArray extents;
    for (const qint64 extent : value)
        extents.append(extent);
    return {key, label, extents, QString::fromStdString(shapeText(value))};
}

NpyArray Job::numbers(const Results& results, const QString& /*key*/) const {
    return {toHost(results.front())};
}

QString samplesText(const Picture& picture, int x, int y) {
    const PixelGrid& grid = picture.grid;
    QStringList samples;
    for (int channel = 0; channel < grid.channels; ++channel) {
        const std::int64_t index = y * grid.rowStride + x * grid.columnStride + channel * grid.channelStride;
        const Array sample = toHost(picture.values.flattened().slice(index, 1));
        char text[32] = {};
        visitElementType(sample.type(), [&]<typename T>(T) {
            std::to_chars(text, text + sizeof text - 1, *sample.data<T>());
        });
        samples << text;
    }
    return samples.join(", ");
}

} // namespace warpscope
