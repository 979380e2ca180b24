#pragma once

#include "app/present/autosave.h"
#include "app/tours/tour.h"
#include "app/work/session.h"

namespace warpscope {

class SceneView;

/// Takes views from the window and puts them back.
class SavedViews : public QObject {
    Q_OBJECT

public:
    SavedViews(Session& session, SceneView& sceneView);

    View current(bool whole = false) const;
    void show(const View& view);
    void open(const QString& path);
    /// From now on, the view is kept for the next start.
    void keepLast();
    /// Opens the one that was kept, or else the first scene.
    void restoreLast();

private:
    void load(std::function<View()> read);
    void noteView();

    Session& m_session;
    SceneView& m_sceneView;
    View m_lastKept;
    Autosave m_autosave;
};

} // namespace warpscope
