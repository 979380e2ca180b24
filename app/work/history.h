#pragma once

#include "app/work/session.h"

namespace warpscope {

/// The places where the view of an endless scene has rested.
class History : public QObject {
    Q_OBJECT

public:
    explicit History(Session& session);

    bool canGoBack() const { return m_current > 0 || (m_current == 0 && hasMovedOn()); }
    bool canGoForward() const { return m_current + 1 < m_places.size() && !hasMovedOn(); }
    void goBack() { goBy(-1); }
    void goForward() { goBy(1); }
    /// Keeps the present place now, before a jump.
    void record();

private:
    std::optional<Changes> place() const;
    bool hasMovedOn() const;
    void goBy(int steps);

    Session& m_session;
    QTimer m_rest;
    std::optional<Changes> m_lastSeen;
    QList<Changes> m_places;
    qsizetype m_current = -1;
};

} // namespace warpscope
