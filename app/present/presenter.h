#pragma once

#include "app/present/notes_window.h"

#include <QPointer>

namespace warpscope {

class SceneView;

/// Presentation mode: for as long as it lives, the window shows a tour and nothing else.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(Session& session, SceneView& sceneView, const std::shared_ptr<const LoadedTour>& show,
              int firstStep);
    ~Presenter() override;

    TourPlayer& player() { return m_player; }
    bool isBlank() const { return m_blank->isVisible(); }

Q_SIGNALS:
    /// The owner should end it.
    void leaveRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(int key);
    void placeWindows(QScreen* audience);

    SceneView& m_sceneView;
    QWidget& m_window;
    TourPlayer m_player;
    NotesWindow m_notes;
    std::unique_ptr<QWidget> m_blank;
    QList<QPointer<QWidget>> m_hidden;
    QByteArray m_geometry;
};

} // namespace warpscope
