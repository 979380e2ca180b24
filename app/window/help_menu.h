#pragma once

#include "app/view/command_menu.h"

class QMainWindow;

namespace warpscope {

class HelpMenu : public CommandMenu {
    Q_OBJECT

public:
    explicit HelpMenu(QMainWindow& window);
};

} // namespace warpscope
