#include "app/view/command_menu.h"

namespace warpscope {

QAction* CommandMenu::addCommand(QMenu* menu, const QString& name, const QKeySequence& keys,
                                 const std::function<void()>& work) {
    return menu->addAction(name, keys, this, [=, this] {
        Q_EMIT messageChanged({});
        attempt(work);
        showState();
    });
}

QAction* CommandMenu::addSwitch(const QString& name, const QKeySequence& keys, bool isOn,
                                const std::function<void(bool)>& work) {
    QAction* action = addAction(name, keys);
    action->setCheckable(true);
    action->setChecked(isOn);
    connect(action, &QAction::triggered, this, [=, this](bool on) { attempt([&] { work(on); }); });
    return action;
}

QMenu* CommandMenu::addList(const QString& name, const std::function<void(QMenu*)>& fill) {
    QMenu* list = addMenu(name);
    connect(list, &QMenu::aboutToShow, this, [=, this] {
        qDeleteAll(list->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        list->clear();
        attempt([&] { fill(list); });
        if (list->isEmpty())
            list->addAction(tr("None yet"))->setEnabled(false);
    });
    return list;
}

void CommandMenu::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (...) {
        showFailure(Failure::current());
    }
}

void CommandMenu::showFailure(const Failure& failure) {
    Q_EMIT failed(tr("That did not work: %1").arg(failure.message));
}

QString CommandMenu::menuText(const QString& usersText) {
    return usersText.simplified().left(80).replace(u'&', "&&");
}

} // namespace warpscope
