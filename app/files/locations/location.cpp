#include "app/files/locations/location.h"

#include "app/model/decimal_text.h"
#include "app/model/format.h"
#include "compute/mandelbrot/big_number.h"
#include "compute/mandelbrot/mandelbrot.h"

namespace warpscope {

QString decimalIn(const QString& subject, const QString& text) {
    if (const std::optional<QString> decimal = tidyDecimal(text))
        return *decimal;
    refuse(QObject::tr("%1: expected a number of up to %2 digits, not %3")
               .arg(subject, countText(mostDecimalDigits), quoted(text)));
}

double numberIn(const QString& subject, const QString& text) {
    const QString decimal = decimalIn(subject, text);
    if (decadesOf(decimal) > 18)
        refuse(QObject::tr("%1: %2 is too large").arg(subject, quoted(text)));
    return decimal.toDouble();
}

qint64 limitIn(const QString& subject, const QString& text) {
    const double limit = numberIn(subject, text);
    // "35,494" and "35.000" may contain thousands separators, and must not be read as 35.
    const bool isGrouped = text.contains(u',') || text.section(u'.', 1).trimmed() == u"000";
    if (limit < 1 || limit > mandelbrot::mostIterations || limit != std::floor(limit) || isGrouped)
        refuse(QObject::tr("%1: expected a whole number from 1 to %2, without separators, not %3")
                   .arg(subject, QString::number(mandelbrot::mostIterations), quoted(text)));
    return static_cast<qint64>(limit);
}

void refuseFormula(const QString& name) {
    refuse(
        QObject::tr("this is a view of another formula, %1; Warpscope draws only the Mandelbrot set, z² + c")
            .arg(name));
}

QString zoomForHeight(const QString& subject, const QString& height) {
    using mandelbrot::BigNumber;
    const BigNumber value(decimalIn(subject, height).toStdString(), 96);
    if (mpfr_sgn(value.raw()) <= 0)
        refuse(QObject::tr("%1: the view has no height").arg(subject));
    return QString::fromStdString((BigNumber(4) / value).shortText(20));
}

} // namespace warpscope
