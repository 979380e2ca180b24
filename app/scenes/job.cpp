#include "app/scenes/job.h"

#include "app/files/tables/plain_numbers.h"
#include "app/model/format.h"

#include <QJsonArray>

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

Chart chartOf(const QString& title, const std::vector<double>& values, const QColor& colour, double first,
              double step) {
    Trace trace{colour};
    for (const double value : values)
        trace.points.append({first + step * static_cast<double>(trace.points.size()), value});
    return {title, {trace}, first, first + step * static_cast<double>(values.size())};
}

Writer Writer::ofNumbers(const QString& key, std::function<NpyArray()> numbers) {
    const auto write = [numbers = std::move(numbers)](const QString& extension, QIODevice& device, auto&) {
        extension == u"npy" ? writeNpy(numbers(), device) : writeOneValueALine(numbers().values, device);
    };
    return {key, {"npy", "txt"}, write};
}

Writer Writer::ofPng(const QString& key, std::function<void(QIODevice&)> write) {
    return {key, {"png"}, [write = std::move(write)](auto&, QIODevice& device, auto&) { write(device); }};
}

std::vector<Writer> Job::writers(const Results& results) const {
    return {Writer::ofNumbers(outKey, [&] { return NpyArray{results.front()}; })};
}

QString pixelText(const Picture& picture, const PanePoint& point) {
    return QObject::tr("x %1, y %2 · %3")
        .arg(point.x())
        .arg(point.y())
        .arg(sampleTexts(picture.excerpt({point.x(), point.y(), 1, 1}), 0, 0).join(", "));
}

} // namespace warpscope
