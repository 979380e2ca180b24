#pragma once

#include <QPlainTextEdit>

namespace warpscope {

/// Shows C++ or CUDA source, coloured.
class SourceView : public QPlainTextEdit {
public:
    SourceView();

    /// Scrolls to the line in which `start` first stands.
    void showSource(const QString& source, const QString& start);
};

} // namespace warpscope
