#pragma once

#include "app/work/session.h"

#include <QHash>

namespace warpscope {

/// The states that each scene has rested in, to go back and forth between.
class History : public QObject {
    Q_OBJECT

public:
    enum class Scope {
        /// Where the view of an endless scene is.
        Place,
        /// All settings, for as long as the input stays the same.
        Settings,
    };

    History(Session& session, Scope scope);

    bool canGoBack() const { return entries().current > 0 || (entries().current == 0 && hasMovedOn()); }
    bool canGoForward() const { return entries().current + 1 < entries().stops.size() && !hasMovedOn(); }
    void goBack() { goBy(-1); }
    void goForward() { goBy(1); }
    /// Keeps the present state now, before a jump.
    void record();

private:
    struct Entries {
        QString path;
        QList<Changes> stops;
        qsizetype current = -1;
    };

    Entries entries() const { return m_entries.value(m_session.state().scene); }
    /// Empty where there is nothing to keep.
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
