#pragma once

#include "app/view/command_menu.h"

namespace warpscope {

class Session;
class SceneView;

class ViewMenu : public CommandMenu {
    Q_OBJECT

public:
    ViewMenu(Session& session, SceneView& sceneView, const QList<QAction*>& panels, bool isLight,
             QWidget* window);

private:
    /// Goes to a display parameter's next choice.
    void cycle(const QString& key);

    Session& m_session;
};

} // namespace warpscope
