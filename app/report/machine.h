#pragma once

#include <QJsonObject>

namespace warpscope {

QJsonObject describeBuild();

/// Describes the CPU, the GPU (or why there is none) and the build. Every measurement is stored with this.
QJsonObject describeMachine();

/// Formats the result of describeMachine() as readable lines.
QString machineText(const QJsonObject& machine);

} // namespace warpscope
