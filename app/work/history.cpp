#include "app/work/history.h"

namespace warpscope {

History::History(Session& session, Scope scope) : m_session(session), m_scope(scope) {
    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(scope == Scope::Place ? 600 : 350));
    connect(&m_rest, &QTimer::timeout, this, &History::record);
    connect(&session, &Session::stateChanged, this, &History::follow);
}

void History::follow() {
    const Changes now = present();
    if (std::exchange(m_lastSeen, now) != now)
        m_rest.start();
    Entries& own = m_entries[m_session.state().scene];
    if (m_scope == Scope::Settings && own.path != m_session.state().path)
        own = {m_session.state().path};
    if (own.stops.isEmpty())
        record();
}

Changes History::present() const {
    const SceneState& state = m_session.state();
    if (!state.document)
        return {};
    if (m_scope == Scope::Settings)
        return state.settings.values();
    const auto* camera = state.part<CameraControl>();
    return camera ? camera->placeOf(state.settings) : Changes();
}

bool History::hasMovedOn() const {
    const Changes now = present();
    return !now.isEmpty() && now != entries().stops.value(entries().current);
}

void History::record() {
    constexpr qsizetype mostStops = 1000;
    if (!hasMovedOn() || m_session.isLoading())
        return;
    Entries& own = m_entries[m_session.state().scene];
    own.stops.resize(own.current + 1);
    own.stops << present();
    if (own.stops.size() > mostStops)
        own.stops.removeFirst();
    own.current = own.stops.size() - 1;
}

void History::goBy(int steps) {
    // While a file is loading, the session still has the previous state.
    if (m_session.isLoading())
        return;
    record();
    Entries& own = m_entries[m_session.state().scene];
    if (own.current + steps >= 0 && own.current + steps < own.stops.size()) {
        own.current += steps;
        m_session.change(Changes(own.stops[own.current]));
    }
}

} // namespace warpscope
