#pragma once

#include "app/files/arrays/array_file.h"

#include <hdf5.h>

// What the readers of HDF5 files and of MATLAB 7.3 files share.
namespace warpscope {

/// Any of the library's identifiers. Copies share it, and any thread may release it.
class Hdf5Id {
public:
    /// Throws InputError for the identifier that reports a failure.
    explicit Hdf5Id(hid_t id) : m_id(new hid_t(id), release) { check(id >= 0); }

    operator hid_t() const { return *m_id; }

    /// Throws InputError with the library's last error.
    static void check(bool succeeded);

private:
    static void release(const hid_t* id);

    std::shared_ptr<const hid_t> m_id;
};

/// The library prints its errors unless each thread turns that off.
std::unique_lock<std::recursive_mutex> lockHdf5Quietly();
Hdf5Id openHdf5(const InputFile& file);
/// Links to other files are left out, so that only the named file is read.
QByteArrayList hardLinksIn(const Hdf5Id& group, bool isRecursive);
/// Nothing unless the dataset holds numbers or records.
std::optional<NamedArray> datasetArray(const Hdf5Id& dataset, const QString& name);

} // namespace warpscope
