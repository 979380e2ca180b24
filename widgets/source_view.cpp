#include "widgets/source_view.h"

#include "widgets/theme.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace warpscope {
namespace {

class Highlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        // A later rule paints over an earlier one.
        static const std::pair<QRegularExpression, QColor> rules[] = {
            {QRegularExpression(
                 R"(\b(auto|bool|class|const|constexpr|double|else|float|for|if|int|namespace|return|struct|template|typename|unsigned|void|while)\b)"),
             theme::accent},
            {QRegularExpression(R"(\b(__\w+|threadIdx|threadItem|blockIdx|blockDim|launchKernel)\b)"),
             theme::warning},
            {QRegularExpression("//.*"), theme::good}};
        for (const auto& [pattern, colour] : rules) {
            for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
                setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                          colour);
        }
    }
};

} // namespace

SourceView::SourceView() {
    setObjectName("source");
    setAccessibleName(tr("Source code"));
    setReadOnly(true);
    setLineWrapMode(NoWrap);
    new Highlighter(document());
}

void SourceView::showSource(const QString& source, const QString& start) {
    setPlainText(source);
    verticalScrollBar()->setValue(
        static_cast<int>(source.left(std::max<qsizetype>(0, source.indexOf(start))).count(u'\n')));
}

} // namespace warpscope
