#pragma once

#include "compute/core/error.h"
#include "compute/core/memo.h"

#include <QByteArray>
#include <QObject>
#include <QString>

#include <any>
#include <memory>

// app/files turns bytes into plain values and back, and uses no widgets. readInputFile() detects a file's
// kind; a reader in images/, spectra/, tables/, locations/ or stored/ then parses it. Readers report bad
// input with refuse(), and naming() adds the file name. All writing goes through output_file.h.
namespace warpscope {

[[noreturn]] inline void refuse(const QString& message) {
    throw InputError(message.toStdString());
}

/// An InputError whose message already starts with its subject, such as a file name.
class NamedInputError : public InputError {
public:
    using InputError::InputError;
};

/// Runs `work`. If it throws an InputError that has no subject yet, puts `subject` before the message.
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

/// Detected from the file's content, never from its extension.
enum class FileKind { Image, Npy, Mat, Zip, Text, Binary, Folder };

/// A file that is read only as far as needed, because it may be larger than memory. Any thread may use it.
struct InputFile {
    QString path;
    qint64 size = 0;
    /// The first 64 KiB of the file.
    QByteArray head;
    FileKind kind = FileKind::Binary;
    /// Caches the decoded content, so that several readers decode the file only once.
    std::shared_ptr<Memo<int, std::any>> decoded = std::make_shared<Memo<int, std::any>>();

    /// Throws InputError if the file no longer has that many bytes.
    void read(qint64 offset, qint64 count, void* into) const;
    QByteArray read(qint64 offset, qint64 count) const;
    /// Throws InputError if the file is larger than 16 GiB.
    QByteArray readAll() const;

    /// Throws an InputError that says what kind of file this is and what was `expected`.
    [[noreturn]] void refuseKind(const QString& expected) const;
};

/// Throws InputError for a file that is missing, unreadable or empty.
InputFile readInputFile(const QString& path);

} // namespace warpscope
