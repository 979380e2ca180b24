#include "app/work/file_watch.h"

#include <QFileInfo>

namespace warpscope {

FileWatch::Stamp FileWatch::Stamp::of(const QString& path) {
    const QFileInfo info(path);
    return {info.exists(), info.size(), info.lastModified().toUTC()};
}

FileWatch::FileWatch(Session& session) : m_session(session) {
    connect(&session, &Session::stateChanged, this, &FileWatch::noteNewFiles);
    connect(&m_poll, &QTimer::timeout, this, &FileWatch::poll);
    m_poll.start(std::chrono::milliseconds(400));
}

void FileWatch::noteNewFiles() {
    const QStringList paths = m_session.state().filesRead();
    std::map<QString, Watched>& files = m_files[m_session.state().scene];
    std::erase_if(files, [&](const auto& file) { return !paths.contains(file.first); });
    for (const QString& path : paths) {
        if (!files.contains(path))
            files[path].read = Stamp::of(path);
    }
}

void FileWatch::poll() {
    if (m_session.isLoading())
        return;
    const SceneState state = m_session.state();
    for (auto& [path, file] : m_files[state.scene]) {
        const Stamp now = Stamp::of(path);
        if (std::exchange(file.lastSeen, now) != now || std::exchange(file.read, now) == now)
            continue;
        if (!now.exists) {
            Q_EMIT vanished(path);
            continue;
        }
        Q_EMIT reloading(path);
        m_session.open(*state.scene, state.path);
        return;
    }
}

} // namespace warpscope
