#pragma once

#include "app/present/presenter.h"
#include "app/present/saved_views.h"
#include "app/present/tour_draft.h"
#include "app/view/command_menu.h"

class QDockWidget;
class QMainWindow;

namespace warpscope {

class TourEditor;

/// The menu for editing, presenting and filming tours.
class TourMenu : public CommandMenu {
    Q_OBJECT

public:
    TourMenu(Session& session, SceneView& sceneView, SavedViews& views, QMainWindow& window);

    QDockWidget& dock() const { return *m_dock; }
    /// Null outside presentation mode.
    Presenter* presenter() const { return m_presenter.get(); }
    void open(const QString& path);
    void present(const std::shared_ptr<const LoadedTour>& loaded, int firstStep = 0);
    /// Restores the newest tour that was edited but never saved, unless another window has it.
    void restoreDraft();

private:
    /// The editor's tour, or the grand tour if the editor has no steps.
    Tour tourToShow() const;
    void presentFrom(int step);
    void leave();
    void showDock();
    bool mayDiscard();
    void adopt(Tour tour, bool isSaved);
    void askToOpen();
    void askToSave();
    void askToFilm();
    void resumeDraft(const QString& path);
    void listDrafts(QMenu* list);

    Session& m_session;
    SceneView& m_sceneView;
    SavedViews& m_views;
    QDockWidget* m_dock;
    TourEditor* m_editor;
    bool m_isSaved = true;
    TourDraft m_draft;
    std::unique_ptr<Presenter> m_presenter;
};

} // namespace warpscope
