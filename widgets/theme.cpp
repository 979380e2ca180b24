#include "widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QStyle>

namespace warpscope::theme {
namespace {

QPalette darkPalette() {
    QPalette palette(field, panel);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, muted.darker(140));
    }
    palette.setColor(QPalette::Base, field);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::ToolTipBase, field);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, canvas);
    return palette;
}

QString styleSheet() {
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::pair<const char*, QColor> colours[] = {
        {"@canvas", canvas}, {"@panel", panel},   {"@field", field}, {"@line", line},       {"@text", text},
        {"@muted", muted},   {"@accent", accent}, {"@good", good},   {"@warning", warning}, {"@bad", bad}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

void apply(QApplication& application) {
    QApplication::setStyle("Fusion");
    QApplication::setPalette(darkPalette());
    application.setStyleSheet(styleSheet());
}

QLabel* makeLabel(const char* role, const QString& content) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(content);
    label->setWordWrap(true);
    label->setProperty("role", role);
    return label;
}

void setRole(QLabel* label, const char* role) {
    if (label->property("role") == role)
        return;
    label->setProperty("role", role);
    label->style()->unpolish(label);
    label->style()->polish(label);
}

} // namespace warpscope::theme
