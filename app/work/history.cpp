#include "app/work/history.h"

namespace warpscope {

History::History(Session& session) : m_session(session) {
    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(600));
    connect(&m_rest, &QTimer::timeout, this, &History::record);
    connect(&session, &Session::stateChanged, this, [this] {
        if (std::exchange(m_lastSeen, place()) != place())
            m_rest.start();
        if (m_places.isEmpty())
            record();
    });
}

std::optional<Changes> History::place() const {
    const SceneState& state = m_session.state();
    const Navigator* navigator = state.scene->navigator();
    return navigator && state.document ? std::optional(navigator->placeOf(state.settings)) : std::nullopt;
}

bool History::hasMovedOn() const {
    return place() && place() != m_places.value(m_current);
}

void History::record() {
    constexpr qsizetype mostPlaces = 1000;
    if (!hasMovedOn())
        return;
    m_places.resize(m_current + 1);
    m_places << *place();
    if (m_places.size() > mostPlaces)
        m_places.removeFirst();
    m_current = m_places.size() - 1;
}

void History::goBy(int steps) {
    record();
    if (place() && m_current + steps >= 0 && m_current + steps < m_places.size()) {
        m_current += steps;
        m_session.change(m_places[m_current]);
    }
}

} // namespace warpscope
