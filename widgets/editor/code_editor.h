#pragma once

#include "app/model/diagnostic.h"

#include <QWidget>

class QsciScintilla;

namespace warpscope {

/// An editor for CUDA C++, with line numbers and messages under their lines. Like pictures, it is always
/// dark.
class CodeEditor : public QWidget {
    Q_OBJECT

public:
    CodeEditor();

    QString text() const;
    /// Forgets what could be undone.
    void setText(const QString& text);
    /// One step that can be undone. The view stays where it is.
    void replaceText(const QString& text);

    void setDiagnostics(std::vector<Diagnostic> diagnostics);
    const std::vector<Diagnostic>& diagnostics() const { return m_diagnostics; }
    /// Tints the line, and scrolls to it. Lines count from 1; 0 tints none.
    void highlightLine(int line);
    void scrollTo(int line);
    void moveCursorTo(int line);

Q_SIGNALS:
    void edited();
    /// Ctrl+S.
    void saveRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setColours();

    QsciScintilla* m_editor;
    std::vector<Diagnostic> m_diagnostics;
};

} // namespace warpscope
