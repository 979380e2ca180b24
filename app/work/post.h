#pragma once

#include <QObject>

#include <functional>
#include <stop_token>

namespace warpscope {

/// Hands a worker's result to the thread of `receiver`. The token is the job's identity: once a newer job has
/// stopped it, whatever it still has to say is dropped.
inline void post(QObject* receiver, const std::stop_token& stop, std::function<void()> reaction) {
    const auto unlessSuperseded = [stop, reaction = std::move(reaction)] {
        if (!stop.stop_requested())
            reaction();
    };
    QMetaObject::invokeMethod(receiver, unlessSuperseded, Qt::QueuedConnection);
}

} // namespace warpscope
