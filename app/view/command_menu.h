#pragma once

#include "app/work/failure.h"

#include <QMenu>

#include <functional>

namespace warpscope {

/// A menu that turns its commands' exceptions into messages for the user.
class CommandMenu : public QMenu {
    Q_OBJECT

public:
    using QMenu::QMenu;

Q_SIGNALS:
    void failed(const QString& message);
    /// An empty message clears the previous one.
    void messageChanged(const QString& message);
    /// For the status bar.
    void done(const QString& message);

protected:
    QAction* addCommand(QMenu* menu, const QString& name, const QKeySequence& keys,
                        const std::function<void()>& work);
    QAction* addCommand(const QString& name, const QKeySequence& keys, const std::function<void()>& work) {
        return addCommand(this, name, keys, work);
    }
    QAction* addSwitch(const QString& name, const QKeySequence& keys, bool isOn,
                       const std::function<void(bool)>& work);
    /// A submenu that `fill` rebuilds each time it opens.
    QMenu* addList(const QString& name, const std::function<void(QMenu*)>& fill);
    void attempt(const std::function<void()>& work);
    void showFailure(const Failure& failure);
    /// Enables and checks the entries. It is called after each command.
    virtual void showState() {}

    /// Escapes text for a menu, where "&" marks a mnemonic and a tab starts the shortcut column.
    static QString menuText(const QString& usersText);
};

} // namespace warpscope
