#pragma once

#include "app/window/display_choice.h"
#include "app/work/camera_animator.h"

#include <QMainWindow>

namespace warpscope {

class Canvas;
class CommandMenu;
class Lab;
class SavedViews;
class Sidebar;
class SceneView;
class StatusLine;
class TimingPanel;
class TourMenu;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It shows nothing until its session is told to select or open something.
    explicit MainWindow(Backend backend = Backend::Auto, bool tryInterop = true);
    ~MainWindow() override;

    Session& session() { return m_session; }
    CameraAnimator& animator() { return m_animator; }
    Canvas& canvas() const;
    SavedViews& views() const { return *m_views; }
    TourMenu& tours() const { return *m_tours; }
    /// Shows it, at one of its tabs.
    Lab& openLab(const QString& tab);

    /// What the timing panel shows.
    const JobTiming& timing() const;
    /// Whether the full picture is on screen by the final display path, and its timings are complete.
    bool isComplete() const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addMenus(QDockWidget& timingDock);
    void addCommandMenu(CommandMenu* menu);
    void addLab();
    void connectSession();
    void connectTiming();
    void showTiming(const JobTiming& timing);
    void showState();
    void showPicture();
    void showDisplayChoice();
    void showFailure(const QString& message);
    void askToImport(const Loaded& suggested);
    /// The last message is about something that the user has moved on from.
    Session& freshSession();

    Session m_session;
    CameraAnimator m_animator;
    SceneView* m_sceneView;
    Sidebar* m_sidebar;
    TimingPanel* m_timingPanel;
    StatusLine* m_status;
    std::unique_ptr<SavedViews> m_views;
    TourMenu* m_tours = nullptr;
    Lab* m_lab = nullptr;
    QDockWidget* m_labDock = nullptr;
    DisplayChoice m_display;
    const Scene* m_plottedScene = nullptr;
    QString m_announcedProblem;
};

} // namespace warpscope
