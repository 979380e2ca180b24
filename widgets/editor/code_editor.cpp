#include "widgets/editor/code_editor.h"

#include "app/model/colours.h"
#include "widgets/common/box_layout.h"

// QScintilla's headers use Qt's keywords, which this project turns off.
#define signals Q_SIGNALS
#define slots Q_SLOTS
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexercpp.h>
#include <Qsci/qsciscintilla.h>
#include <Qsci/qscistyle.h>
#undef signals
#undef slots

#include <QKeyEvent>

#include <map>
#include <ranges>

namespace warpscope {
namespace {

enum Marker { ErrorMarker, WarningMarker, HighlightMarker };

class CudaLexer : public QsciLexerCPP {
public:
    using QsciLexerCPP::QsciLexerCPP;

    const char* keywords(int set) const override {
        if (set == 1)
            return "alignas auto bool break case char class const constexpr continue default do double else "
                   "enum "
                   "extern false float for if inline int long namespace nullptr reinterpret_cast return "
                   "short signed "
                   "size_t sizeof static static_cast struct switch template true typedef typename unsigned "
                   "using void "
                   "volatile while";
        return set == 2 ? "__constant__ __device__ __global__ __host__ __restrict__ __shared__ __syncthreads "
                          "__syncwarp blockDim blockIdx dim3 gridDim threadIdx warpSize"
                        : nullptr;
    }
};

QFont codeFont() {
    QFont font("DejaVu Sans Mono", 9);
    font.setStyleHint(QFont::Monospace);
    return font;
}

// Scintilla wraps code, but not annotations.
QString wrapped(const QString& text, qsizetype columns) {
    QStringList lines{QString()};
    for (const QString& word : text.split(u' ')) {
        if (!lines.back().isEmpty() && lines.back().size() + word.size() >= columns)
            lines << QString();
        lines.back() += u' ' + word;
    }
    return lines.join(u'\n');
}

} // namespace

CodeEditor::CodeEditor() : m_editor(new QsciScintilla) {
    layOut<QVBoxLayout>(this, {m_editor})->setContentsMargins({});
    setFocusProxy(m_editor);
    m_editor->setObjectName("editor");
    m_editor->setAccessibleName(tr("Your CUDA file"));
    m_editor->setFrameShape(QFrame::NoFrame);
    m_editor->setUtf8(true);
    m_editor->setEolMode(QsciScintilla::EolUnix);
    m_editor->setAutoIndent(true);
    m_editor->setIndentationsUseTabs(false);
    m_editor->setTabWidth(4);
    m_editor->setBackspaceUnindents(true);
    m_editor->setBraceMatching(QsciScintilla::SloppyBraceMatch);
    m_editor->setWrapMode(QsciScintilla::WrapWord);
    m_editor->setWrapIndentMode(QsciScintilla::WrapIndentIndented);
    m_editor->setAnnotationDisplay(QsciScintilla::AnnotationStandard);
    setColours();
    m_editor->setMarginLineNumbers(0, true);
    m_editor->setMarginWidth(0, "9999");
    m_editor->setMarginWidth(1, 14);
    m_editor->setMarginMarkerMask(1, 1 << ErrorMarker | 1 << WarningMarker);
    // The window has commands on these keys, and Scintilla's would change the text.
    for (const QKeyCombination key : {Qt::CTRL | Qt::Key_L, Qt::CTRL | Qt::Key_T, Qt::CTRL | Qt::Key_D,
                                      Qt::NoModifier | Qt::Key_Escape}) {
        if (QsciCommand* command = m_editor->standardCommands()->boundTo(key.toCombined()))
            command->setKey(0);
    }
    m_editor->installEventFilter(this);
    connect(m_editor, &QsciScintilla::textChanged, this, &CodeEditor::edited);
}

void CodeEditor::setColours() {
    auto* lexer = new CudaLexer(m_editor);
    lexer->setDefaultPaper(theme::canvas);
    lexer->setPaper(theme::canvas);
    lexer->setColor(theme::text);
    lexer->setFont(codeFont());
    lexer->setDefaultFont(codeFont());
    for (const auto& [style, colour] : {std::pair(CudaLexer::Keyword, theme::accent),
                                        {CudaLexer::KeywordSet2, theme::violet},
                                        {CudaLexer::Comment, theme::good},
                                        {CudaLexer::CommentLine, theme::good},
                                        {CudaLexer::CommentDoc, theme::good},
                                        {CudaLexer::CommentLineDoc, theme::good},
                                        {CudaLexer::PreProcessorCommentLineDoc, theme::good},
                                        {CudaLexer::PreProcessor, theme::muted}})
        lexer->setColor(colour, style);
    m_editor->setLexer(lexer);
    m_editor->setMarginsFont(codeFont());
    m_editor->setMarginsBackgroundColor(theme::canvas);
    m_editor->setMarginsForegroundColor(theme::muted);
    m_editor->setCaretForegroundColor(theme::text);
    m_editor->setSelectionBackgroundColor(theme::accent.darker(260));
    m_editor->resetSelectionForegroundColor();
    m_editor->setMatchedBraceBackgroundColor(theme::line);
    m_editor->setMatchedBraceForegroundColor(theme::warning);
    m_editor->setUnmatchedBraceBackgroundColor(theme::canvas);
    m_editor->setUnmatchedBraceForegroundColor(theme::bad);
    for (const auto& [marker, colour] : {std::pair(ErrorMarker, theme::bad),
                                         {WarningMarker, theme::warning},
                                         {HighlightMarker, theme::accent.darker(380)}}) {
        m_editor->markerDefine(marker == HighlightMarker ? QsciScintilla::Background : QsciScintilla::Circle,
                               marker);
        m_editor->setMarkerBackgroundColor(colour, marker);
        m_editor->setMarkerForegroundColor(colour, marker);
    }
}

QString CodeEditor::text() const {
    return m_editor->text();
}

void CodeEditor::setText(const QString& text) {
    setDiagnostics({});
    m_editor->setText(text);
}

void CodeEditor::replaceText(const QString& text) {
    const QByteArray before = m_editor->text().toUtf8();
    const QByteArray after = text.toUtf8();
    // Only the lines that differ are replaced, so that the others keep their marks.
    qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
    start = before.first(start).lastIndexOf('\n') + 1;
    const QByteArray oldTail = before.sliced(start);
    const QByteArray newTail = after.sliced(start);
    qsizetype same = std::ranges::mismatch(std::views::reverse(oldTail), std::views::reverse(newTail)).in1 -
                     oldTail.rbegin();
    while (same > 0 && oldTail[oldTail.size() - same] != '\n')
        --same;
    const QByteArray middle = newTail.chopped(same);
    m_editor->SendScintilla(QsciScintilla::SCI_SETTARGETRANGE, start,
                            static_cast<long>(before.size() - same));
    m_editor->SendScintilla(QsciScintilla::SCI_REPLACETARGET, static_cast<std::uintptr_t>(middle.size()),
                            middle.constData());
}

void CodeEditor::setDiagnostics(std::vector<Diagnostic> diagnostics) {
    // Style numbers are scarce, so all editors share these two.
    static const QsciStyle styles[] = {
        {-1, "error", theme::bad, theme::bad.darker(520), codeFont()},
        {-1, "warning", theme::warning, theme::warning.darker(620), codeFont()}};
    m_diagnostics = std::move(diagnostics);
    m_editor->markerDeleteAll();
    m_editor->clearAnnotations();
    const int columns = std::max(30, width() / QFontMetrics(codeFont()).horizontalAdvance(u'0') - 11);
    std::map<int, std::pair<Marker, QStringList>> lines;
    for (const Diagnostic& diagnostic : m_diagnostics) {
        auto& [marker, messages] = lines
                                       .try_emplace(std::clamp(diagnostic.line, 1, m_editor->lines()) - 1,
                                                    WarningMarker, QStringList())
                                       .first->second;
        marker = diagnostic.severity == Diagnostic::Severity::Error ? ErrorMarker : marker;
        messages << wrapped(diagnostic.message.left(400), columns);
    }
    for (const auto& [line, shown] : lines) {
        m_editor->markerAdd(line, shown.first);
        m_editor->annotate(line, shown.second.mid(0, 3).join(u'\n'), styles[shown.first]);
    }
}

void CodeEditor::highlightLine(int line) {
    m_editor->markerDeleteAll(HighlightMarker);
    if (line < 1)
        return;
    m_editor->markerAdd(line - 1, HighlightMarker);
    scrollTo(line);
}

// The next line too, so that the messages between them show.
void CodeEditor::scrollTo(int line) {
    m_editor->SendScintilla(QsciScintilla::SCI_SCROLLRANGE,
                            m_editor->positionFromLineIndex(std::min(line, m_editor->lines() - 1), 0),
                            static_cast<long>(m_editor->positionFromLineIndex(line - 1, 0)));
}

void CodeEditor::moveCursorTo(int line) {
    m_editor->setCursorPosition(line - 1, m_editor->indentation(line - 1));
    highlightLine(line);
    m_editor->setFocus();
}

// Elsewhere in the window, Ctrl+S saves the picture.
bool CodeEditor::eventFilter(QObject*, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        Q_EMIT saveRequested();
    return true;
}

} // namespace warpscope
