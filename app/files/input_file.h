#pragma once

#include "compute/core/error.h"
#include "compute/core/memo.h"

#include <QByteArray>
#include <QObject>
#include <QString>

#include <any>
#include <memory>

namespace warpscope {

[[noreturn]] inline void refuse(const QString& message) {
    throw InputError(message.toStdString());
}

/// A complaint that starts with what it is about.
class NamedInputError : public InputError {
public:
    using InputError::InputError;
};

/// Runs `work`, and puts `subject` before any complaint about the input that does not name one already.
template <typename Work>
auto naming(const QString& subject, const Work& work) {
    try {
        return work();
    } catch (const NamedInputError&) {
        throw;
    } catch (const InputError& error) {
        throw NamedInputError(subject.toStdString() + ": " + error.what());
    }
}

/// Told by content, never by extension.
enum class FileKind { Image, Npy, Mat, Zip, Text, Binary, Folder };

/// A file that is read only as far as needed, because it may be larger than memory. Any thread may use it.
struct InputFile {
    QString path;
    qint64 size = 0;
    /// Its first 64 KiB.
    QByteArray head;
    FileKind kind = FileKind::Binary;
    /// What a reader has made of it, for the next one that asks.
    std::shared_ptr<Memo<int, std::any>> decoded = std::make_shared<Memo<int, std::any>>();

    /// Throws InputError if the file no longer has that many bytes.
    void read(qint64 offset, qint64 count, void* into) const;
    QByteArray read(qint64 offset, qint64 count) const;
    /// Throws InputError beyond 16 GiB.
    QByteArray readAll() const;

    /// Refuses the file, saying what it is and what was `expected`.
    [[noreturn]] void refuseKind(const QString& expected) const;
    /// "a PNG image", "text" and so on.
    QString description() const;
};

/// Throws InputError for a file that is missing, unreadable or empty.
InputFile readInputFile(const QString& path);

} // namespace warpscope
