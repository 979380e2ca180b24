#include "app/model/format.h"

#include "compute/core/histogram.h"

#include <QLocale>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace warpscope {

QString roundedText(double value) {
    if (value == 0 || !std::isfinite(value))
        return QString::number(value);
    const double rounded = QString::number(value, 'e', 2).toDouble();
    const int decimals = 2 - static_cast<int>(std::floor(std::log10(std::abs(rounded))));
    return QLocale(QLocale::English).toString(rounded, 'f', std::max(decimals, 0));
}

QString timeText(Milliseconds time) {
    const double milliseconds = time.count();
    if (milliseconds < 0.9995)
        return roundedText(milliseconds * 1000) + " µs";
    if (milliseconds < 999.5)
        return roundedText(milliseconds) + " ms";
    return roundedText(milliseconds / 1000) + " s";
}

QString countText(std::int64_t count) {
    return QLocale(QLocale::English).toString(static_cast<qlonglong>(count));
}

QString exactText(double value) {
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

QStringList sampleTexts(const Picture& picture, int x, int y, int digits) {
    const PixelGrid& grid = picture.grid;
    QStringList texts;
    for (int channel = 0; channel < grid.channels; ++channel) {
        const std::int64_t index = y * grid.rowStride + x * grid.columnStride + channel * grid.channelStride;
        const double value = shownValue(picture, index);
        texts << visitElementType(picture.values.type(), [&]<typename T>(T) -> QString {
            if (!std::isfinite(value))
                return value > 0 ? "∞" : value < 0 ? "−∞" : "NaN";
            if (!picture.second.isNull() || (digits > 0 && std::is_floating_point_v<T>))
                return QString::number(value, 'g', digits > 0 ? digits : 9);
            char text[32] = {};
            std::to_chars(text, text + sizeof text - 1, picture.values.data<T>()[index]);
            return text;
        });
    }
    return texts;
}

QString quoted(const QString& text) {
    constexpr int longest = 40;
    QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    std::ranges::replace_if(shown, [](QChar character) { return !character.isPrint(); }, QChar(u'?'));
    return u'"' + shown + u'"';
}

} // namespace warpscope
