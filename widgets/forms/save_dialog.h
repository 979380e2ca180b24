#pragma once

#include <QStringList>

class QFileDialog;
class QWidget;

namespace warpscope {

/// Suggests `stem` with the first extension.
QFileDialog* makeSaveDialog(QWidget* parent, const QString& stem, const QStringList& extensions);

/// Shows the dialog and blocks, so `parent` must outlive it. Returns an empty string if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& stem, const QStringList& extensions);

} // namespace warpscope
