#pragma once

#include <QDialog>
#include <QPointer>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace warpscope {

/// Finds a menu entry by a few letters, and runs it.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(const QMenuBar& menus, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addEntries(const QList<QAction*>& entries, const QString& path);
    void showMatches();
    void runChosen();

    QLineEdit* m_query;
    QTreeWidget* m_list;
    QList<QPointer<QAction>> m_actions;
};

/// Lists the menus' shortcuts, then `others`. Each of `others` is a heading, or "action<Tab>keys".
QDialog* makeShortcutSheet(const QMenuBar& menus, const QStringList& others, QWidget* parent);

} // namespace warpscope
