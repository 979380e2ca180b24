#pragma once

#include "app/work/failure.h"

#include <QMenu>

#include <functional>

namespace warpscope {

/// A menu whose entries may fail.
class CommandMenu : public QMenu {
    Q_OBJECT

public:
    using QMenu::QMenu;

Q_SIGNALS:
    /// Empty when the user moves on from the last one.
    void messageChanged(const QString& message);
    /// For the status bar.
    void done(const QString& message);

protected:
    /// Whatever `work` throws becomes a message.
    QAction* addCommand(QMenu* menu, const QString& name, const QKeySequence& keys,
                        const std::function<void()>& work);
    QAction* addCommand(const QString& name, const QKeySequence& keys, const std::function<void()>& work) {
        return addCommand(this, name, keys, work);
    }
    QAction* addSwitch(const QString& name, const QKeySequence& keys, bool isOn,
                       const std::function<void(bool)>& work);
    /// A submenu that `fill` makes anew each time it opens.
    QMenu* addList(const QString& name, const std::function<void(QMenu*)>& fill);
    void attempt(const std::function<void()>& work);
    void showFailure(const Failure& failure);
    /// Enables and checks the entries. It is called after each command.
    virtual void showState() {}

    /// A menu would take "&" for a shortcut's mark, and a tab for its column.
    static QString menuText(const QString& usersText);
};

} // namespace warpscope
