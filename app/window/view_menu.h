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
    /// Selects the next choice of a display parameter.
    void cycle(const QString& key);

    Session& m_session;
};

} // namespace warpscope
