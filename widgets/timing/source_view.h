#pragma once

#include <QPlainTextEdit>

namespace warpscope {

/// Shows C++ or CUDA source code with syntax highlighting.
class SourceView : public QPlainTextEdit {
public:
    SourceView();

    /// Scrolls to the definition of `symbol`.
    void showSource(const QString& source, const QString& symbol);
    /// Matches the line that defines a function or a class of that name.
    static QRegularExpression definitionOf(const QString& symbol);
};

} // namespace warpscope
