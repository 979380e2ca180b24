#pragma once

#include "app/view/command_menu.h"
#include "app/work/history.h"

class QMimeData;

namespace warpscope {

class SceneView;

QStringList localFilesIn(const QMimeData& data);

/// Undo, and the clipboard.
class EditMenu : public CommandMenu {
    Q_OBJECT

public:
    EditMenu(Session& session, SceneView& sceneView, QWidget* window);

    /// Files, a picture or a location, pasted or dropped.
    void take(const QMimeData& offered);

private:
    void showState() override;
    void takePicture(const QImage& image);

    Session& m_session;
    History m_history;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    Worker m_writer;
};

} // namespace warpscope
