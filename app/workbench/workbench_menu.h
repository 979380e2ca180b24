#pragma once

#include "app/view/command_menu.h"

class QDockWidget;

namespace warpscope {

class Workbench;

class WorkbenchMenu : public CommandMenu {
    Q_OBJECT

public:
    WorkbenchMenu(Workbench& workbench, QDockWidget& dock, QWidget* window);

    /// Shows the workbench with this file, which is not run.
    void open(const QString& path);

private:
    void addOpening();
    void askToOpen();
    void askForTimeLimit();

    Workbench& m_workbench;
    QDockWidget& m_dock;
};

} // namespace warpscope
