#pragma once

#include <QByteArray>
#include <QString>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace warpscope::test {

/// Makes a named pipe, and writes to it as an acquisition program would.
class Producer {
public:
    // Opening it for reading too means that there is no wait for the other side.
    explicit Producer(const QString& path) {
        mkfifo(qPrintable(path), 0600);
        m_descriptor = open(qPrintable(path), O_RDWR | O_CLOEXEC);
        fcntl(m_descriptor, F_SETPIPE_SZ, 1 << 20);
    }
    Producer(const Producer&) = delete;
    Producer& operator=(const Producer&) = delete;
    ~Producer() { finish(); }

    /// Waits while the pipe, which holds 1 MiB, is full.
    bool send(const QByteArray& bytes) const {
        return write(m_descriptor, bytes.constData(), bytes.size()) == bytes.size();
    }
    void finish() { close(std::exchange(m_descriptor, -1)); }

private:
    int m_descriptor;
};

} // namespace warpscope::test
