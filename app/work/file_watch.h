#pragma once

#include "app/work/session.h"

#include <QDateTime>

namespace warpscope {

/// Reads a scene's files again when they change. It polls, because notifications miss files that are replaced
/// and those on network drives.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Session& session);

    void setEnabled(bool enabled) { enabled ? m_poll.start() : m_poll.stop(); }

Q_SIGNALS:
    void reloading(const QString& path);
    void vanished(const QString& path);

private:
    struct Stamp {
        bool exists = false;
        qint64 size = 0;
        QDateTime modified;

        static Stamp of(const QString& path);
        bool operator==(const Stamp&) const = default;
    };

    struct Watched {
        Stamp read;
        /// A file that is still being written differs from one poll to the next.
        Stamp lastSeen;
    };

    void noteNewFiles();
    void poll();

    Session& m_session;
    QTimer m_poll;
    std::map<const Scene*, std::map<QString, Watched>> m_files;
};

} // namespace warpscope
