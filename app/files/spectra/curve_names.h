#pragma once

#include <QStringList>

namespace warpscope {

/// Selects the curve to read from a file that holds several.
enum class CurveRole { Calibration, Dispersion, Background };

/// The position in `names` of the one that is `wanted`, or else of the only one whose name suits the role.
/// Otherwise it throws an InputError that offers them.
qsizetype chooseCurveName(const QStringList& names, CurveRole role, const QString& wanted);

} // namespace warpscope
