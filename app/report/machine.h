#pragma once

#include <QJsonObject>

namespace warpscope {

QJsonObject describeBuild();

/// The CPU, the GPU or why there is none, and the build: what every measured figure belongs to.
QJsonObject describeMachine();

/// The same, as lines for people.
QString machineText(const QJsonObject& machine);

} // namespace warpscope
