#pragma once

#include "app/view/command_menu.h"
#include "app/work/history.h"

class QMimeData;

namespace warpscope {

class SceneView;

QStringList localFilesIn(const QMimeData& data);

class EditMenu : public CommandMenu {
    Q_OBJECT

public:
    EditMenu(Session& session, SceneView& sceneView, QWidget* window);

    /// Opens pasted or dropped data: files, a picture or a location.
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
