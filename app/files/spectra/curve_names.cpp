#include "app/files/spectra/curve_names.h"

#include "app/files/arrays/array_file.h"

#include <QRegularExpression>

namespace warpscope {
namespace {

bool suits(const QString& name, CurveRole role) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression words[] = {
        QRegularExpression("klinear|k_lin|resampl|calib|cali$|index|table|chirp|position|wavelength|lambda",
                           anyCase),
        QRegularExpression("dispers|phase|phi$", anyCase),
        QRegularExpression("background|^bg$|dark|reference|^ref$|apodi[sz]ation", anyCase)};
    // In "calibration/dispersion", the last part says what it is.
    static const QRegularExpression groups("^.*[./](?=[A-Za-z])");
    return QString(name).remove(groups).contains(words[static_cast<int>(role)]);
}

// "dispersion_table" is a dispersion, although calibrations are called tables too.
std::optional<CurveRole> roleOf(const QString& name) {
    for (const CurveRole role : {CurveRole::Dispersion, CurveRole::Background, CurveRole::Calibration}) {
        if (suits(name, role))
            return role;
    }
    return std::nullopt;
}

} // namespace

qsizetype chooseCurveName(const QStringList& names, CurveRole role, const QString& wanted) {
    if (names.isEmpty())
        refuse(QObject::tr("expected a list of at least 2 numbers, but the file has none"));
    if (!wanted.isEmpty())
        return findName(names, wanted);
    QStringList likely;
    QStringList unclaimed;
    for (const QString& name : names) {
        if (const std::optional<CurveRole> own = roleOf(name); own == role)
            likely << name;
        else if (!own || (names.size() == 1 && suits(name, role)))
            unclaimed << name;
    }
    if (likely.isEmpty())
        likely = unclaimed;
    if (likely.size() != 1) {
        const QStringList& offered = likely.isEmpty() ? names : likely;
        refuse(
            QObject::tr(
                "it is not clear which of its arrays is meant: %1; add its name to the file's, as in FILE:%2")
                .arg(listText(offered), offered.front()));
    }
    return names.indexOf(likely.front());
}

} // namespace warpscope
