#pragma once

#include "app/files/input_file.h"
#include "compute/core/array.h"

#include <QStringList>

#include <functional>
#include <mutex>

// Files that hold several arrays by name: MATLAB's, HDF5 and NumPy's .npz.
namespace warpscope {

struct NamedArray {
    /// Such as "scan.raw" in a MATLAB struct, or "scan/raw" in an HDF5 group.
    QString name;
    /// Row-major, so MATLAB's axes are in reverse order.
    Layout layout;
    /// Why its values cannot be read, as the rest of a sentence that starts with its name.
    QString problem;
    /// Reads `count` entries along the first axis, starting at `first`. Any thread may call it.
    std::function<Array(std::int64_t first, std::int64_t count)> read;
    /// If not, reading a part costs as much as reading all.
    bool canSeek = true;

    /// Throws InputError if it has a problem, or is larger than 16 GiB.
    Array readAll() const;
    void requireReadable() const;
    /// One row or column, of at least two entries.
    bool isVector() const;
};

inline constexpr std::size_t mostNamedArrays = 10'000;

bool holdsNamedArrays(const InputFile& file);
/// Lists the numeric arrays without reading their values. Throws InputError if there are none.
std::vector<NamedArray> arraysIn(const InputFile& file);
QStringList namesOf(const std::vector<NamedArray>& arrays);
/// The position of `wanted` in `names`. A name's last part is enough if it is unique. Throws InputError.
qsizetype findName(const QStringList& names, const QString& wanted);
/// The first names, for a message.
QString listText(const QStringList& names);

/// Versions 4 to 7.3.
bool isMat(const InputFile& file);
/// Names the members of structs and cells as MATLAB does: a.b, a(2).b and c{2}.
std::vector<NamedArray> matArrays(const InputFile& file);

bool isHdf5(const QByteArray& head);
std::vector<NamedArray> hdf5Arrays(const InputFile& file);
/// Neither the HDF5 library nor matio, which uses it, is thread-safe.
std::recursive_mutex& hdf5Mutex();

bool isNpz(const InputFile& file);
std::vector<NamedArray> npzArrays(const InputFile& file);

} // namespace warpscope
