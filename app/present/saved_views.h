#pragma once

#include "app/present/autosave.h"
#include "app/tours/tour.h"
#include "app/work/session.h"

namespace warpscope {

class SceneView;

/// Captures the window's view, and restores saved ones.
class SavedViews : public QObject {
    Q_OBJECT

public:
    SavedViews(Session& session, SceneView& sceneView);

    View current(bool whole = false) const;
    void show(const View& view);
    void open(const QString& path);
    /// Starts saving the view after each change, for the next start of the program.
    void keepLast();
    /// Opens the view that keepLast() saved, or else the first scene.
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
