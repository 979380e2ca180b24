#pragma once

#include "app/stage/command_menu.h"

namespace warpscope {

class Session;
class Stage;

/// How the picture is looked at, and which panels show.
class ViewMenu : public CommandMenu {
    Q_OBJECT

public:
    ViewMenu(Session& session, Stage& stage, const QList<QAction*>& panels, bool isLight, QWidget* window);

private:
    /// Goes to a display parameter's next choice.
    void cycle(const QString& key);

    Session& m_session;
};

} // namespace warpscope
