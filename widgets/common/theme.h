#pragma once

#include "app/model/colours.h"

class QLabel;
class QString;

namespace warpscope::theme {

/// Pictures, captions and diagrams keep a dark background in both modes.
enum class Mode { Dark, Light };

void apply(Mode mode);

/// Converts a colour of the dark theme to the matching panel colour in the current mode.
QColor onPanel(const QColor& colour);

/// A label that never reads its text as markup, styled by `role` in theme.qss.
QLabel* makeLabel(const char* role, const QString& content = {});

/// Restyles a widget that is already shown.
void setRole(QLabel* label, const char* role);

} // namespace warpscope::theme
