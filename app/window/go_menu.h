#pragma once

#include "app/work/history.h"
#include "app/work/pilot.h"

#include <QMenu>

namespace warpscope {

/// Ways to get about in an endless scene.
class GoMenu : public QMenu {
    Q_OBJECT

public:
    GoMenu(Session& session, Pilot& pilot, QWidget* window);

Q_SIGNALS:
    /// Empty when the user moves on from the last one.
    void messageChanged(const QString& message);

private:
    /// Throws InputError in a scene that has none.
    const Navigator& navigator() const;
    /// Whatever `work` throws becomes a message.
    QAction* addCommand(QMenu* menu, const QString& name, const QKeySequence& keys,
                        const std::function<void()>& work);
    void attempt(const std::function<void()>& work);
    void showState();
    void jumpTo(const Changes& changes);
    void diveAgain();
    void copyLocation();
    void addBookmark();
    void listGallery(QMenu* menu);
    void listBookmarks(QMenu* menu);

    Session& m_session;
    Pilot& m_pilot;
    History m_history;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
    QAction* m_autopilot = nullptr;
};

} // namespace warpscope
