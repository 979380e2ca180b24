#pragma once

#include "app/work/session.h"

#include <QHash>

namespace warpscope {

/// The history of each scene, for Undo or for Back. A state is recorded once it stops changing.
class History : public QObject {
    Q_OBJECT

public:
    enum class Scope {
        /// The camera's position in an unbounded scene.
        Place,
        /// All settings, for as long as the input stays the same.
        Settings,
    };

    History(Session& session, Scope scope);

    bool canGoBack() const { return entries().current > 0 || (entries().current == 0 && hasMovedOn()); }
    bool canGoForward() const { return entries().current + 1 < entries().stops.size() && !hasMovedOn(); }
    void goBack() { goBy(-1); }
    void goForward() { goBy(1); }
    /// Records the current state at once. Call it before a jump.
    void record();

private:
    struct Entries {
        QString path;
        QList<Changes> stops;
        qsizetype current = -1;
    };

    Entries entries() const { return m_entries.value(m_session.state().scene); }
    /// The current state. Empty if there is nothing to record.
    Changes present() const;
    bool hasMovedOn() const;
    void follow();
    void goBy(int steps);

    Session& m_session;
    Scope m_scope;
    QTimer m_rest;
    Changes m_lastSeen;
    QHash<const Scene*, Entries> m_entries;
};

} // namespace warpscope
