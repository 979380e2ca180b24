#pragma once

#include "compute/core/error.h"

#include <QByteArray>
#include <QString>

namespace warpscope {

[[noreturn]] inline void refuse(const QString& message) {
    throw InputError(message.toStdString());
}

/// Runs `work`, and puts `subject` before any complaint that it has about the input.
template <typename Work>
auto naming(const QString& subject, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        refuse(subject + ": " + error.what());
    }
}

/// Told by content, never by extension.
enum class FileKind { Image, Npy, Text, Binary };

struct InputFile {
    QString path;
    QByteArray bytes;
    FileKind kind = FileKind::Binary;

    /// Refuses the file, saying what it is and what was `expected`.
    [[noreturn]] void refuseKind(const QString& expected) const;
    /// "a PNG image", "text" and so on.
    QString description() const;
};

/// Throws InputError for a file that is missing, unreadable or empty.
InputFile readInputFile(const QString& path);

} // namespace warpscope
