#pragma once

#include "app/model/colours.h"

class QLabel;
class QString;

namespace warpscope::theme {

/// Pictures, captions and diagrams stay on dark in both.
enum class Mode { Dark, Light };

void apply(Mode mode);

/// What stands for one of the dark theme's colours on a panel, in the mode that was last applied.
QColor onPanel(const QColor& colour);

/// A label that never reads its text as markup, styled by `role` in theme.qss.
QLabel* makeLabel(const char* role, const QString& content = {});

/// Restyles a widget that is already shown.
void setRole(QLabel* label, const char* role);

} // namespace warpscope::theme
