#pragma once

#include <QStringList>

class QWidget;

namespace warpscope {

/// Suggests `stem` with the first extension. Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& stem, const QStringList& extensions);

} // namespace warpscope
