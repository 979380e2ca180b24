#pragma once

#include "app/files/text_encoding.h"
#include "compute/core/error.h"
#include "compute/core/memo.h"

#include <QByteArray>
#include <QObject>
#include <QString>

#include <any>
#include <memory>

// app/files turns bytes into plain values and back, and uses no widgets. readInputFile() detects a file's
// kind; a reader in images/, arrays/, spectra/, tables/, locations/ or stored/ then parses it. Readers report
// bad input with refuse(), and naming() adds the file name. All writing goes through output_file.h.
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

/// Detected from the file's content, never from its extension. Foreign is a format in signatures.h.
enum class FileKind { Image, Npy, Mat, Hdf5, Zip, Foreign, Text, Binary, Folder, Stream };

/// A file that is read only as far as needed, because it may be larger than memory. Any thread may use it.
struct InputFile {
    static constexpr qint64 headBytes = 65536;

    QString path;
    qint64 size = 0;
    /// The first headBytes of the file.
    QByteArray head;
    FileKind kind = FileKind::Binary;
    /// For decodeText().
    QString encoding;
    /// The array or column to read, if the user has named one.
    QString array;
    /// Caches the decoded content, so that several readers decode the file only once.
    std::shared_ptr<Memo<int, std::any>> decoded = std::make_shared<Memo<int, std::any>>();

    /// Throws InputError if the file no longer has that many bytes.
    void read(qint64 offset, qint64 count, void* into) const;
    QByteArray read(qint64 offset, qint64 count) const;
    /// Throws InputError if the file is larger than 16 GiB.
    QByteArray readAll() const;
    Text text() const { return decodeText(readAll(), encoding); }
    /// The whole lines among the first `count` bytes, and all of a shorter file.
    Text firstLines(qint64 count = headBytes) const;

    /// Throws an InputError that says what kind of file this is and what was `expected`.
    [[noreturn]] void refuseKind(const QString& expected) const;
};

/// "scan.mat:Reference" names an array in a file.
struct ArrayReference {
    QString path;
    /// Empty if the text is a path alone.
    QString array;

    /// A file that exists under the whole text is that file.
    static ArrayReference of(const QString& text);
};

inline constexpr QStringView standardInput = u"-";

/// Standard input, or a named pipe.
bool isStream(const QString& path);

/// Throws InputError for a file that is missing, unreadable or empty.
InputFile readInputFile(const QString& path, const QString& encoding = {});
/// The same, for a path that may end in an array's name.
InputFile readArrayFile(const QString& reference, const QString& encoding = {});

} // namespace warpscope
