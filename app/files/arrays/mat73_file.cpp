#include "app/files/arrays/hdf5_object.h"
#include "app/files/arrays/mat_file.h"

// A MATLAB 7.3 file is HDF5 with attributes. matio 1.5 misreads the attributes that Python writes.
namespace warpscope {
namespace {

bool hasAttribute(const Hdf5Id& object, const char* name) {
    return H5Aexists(object, name) > 0;
}

QByteArray matlabClassOf(const Hdf5Id& object) {
    if (!hasAttribute(object, "MATLAB_class"))
        return {};
    const Hdf5Id attribute(H5Aopen(object, "MATLAB_class", H5P_DEFAULT));
    const Hdf5Id type(H5Tcopy(H5T_C_S1));
    std::array<char, 64> name{};
    H5Tset_size(type, name.size());
    const bool isOne = H5Sget_simple_extent_npoints(Hdf5Id(H5Aget_space(attribute))) == 1;
    return isOne && H5Aread(attribute, type, name.data()) >= 0 ? QByteArray(name.data()) : QByteArray();
}

class Mat73Walk {
public:
    std::vector<NamedArray> arrays;

    /// `name` is empty for the file itself.
    void addFields(const Hdf5Id& group, const QString& name, int depth) {
        for (const QByteArray& field : hardLinksIn(group, false)) {
            // "#refs#" holds the members of cells, and "#subsystem#" the data of objects.
            if (field.startsWith('#'))
                continue;
            const Hdf5Id object(H5Oopen(group, field.constData(), H5P_DEFAULT));
            if (holdsReferences(object) && matlabClassOf(object).isEmpty())
                addMembers(object, name + u'(', ")." + field, depth);
            else
                add(object, name.isEmpty() ? field : name + u'.' + field, depth);
        }
    }

private:
    static bool holdsReferences(const Hdf5Id& object) {
        return H5Iget_type(object) == H5I_DATASET &&
               H5Tequal(Hdf5Id(H5Dget_type(object)), H5T_STD_REF_OBJ) > 0;
    }

    void add(const Hdf5Id& object, const QString& name, int depth) {
        // References may form a loop.
        if (++m_visits > 10 * mostNamedArrays)
            refuse(QObject::tr("its structs and cells have too many members; save the array alone"));
        if (depth > deepestMatNesting || hasAttribute(object, "MATLAB_empty") ||
            hasAttribute(object, "MATLAB_object_decode") || matlabClassOf(object) == "char")
            return;
        if (hasAttribute(object, "MATLAB_sparse"))
            arrays.push_back(sparseMatrix(name));
        else if (H5Iget_type(object) == H5I_GROUP)
            addFields(object, name, depth + 1);
        else if (holdsReferences(object))
            addMembers(object, name + u'{', "}", depth + 1);
        else if (const auto array =
                     H5Iget_type(object) == H5I_DATASET ? datasetArray(object, name) : std::nullopt)
            arrays.push_back(*array);
    }

    // A cell array, and each field of a struct array, is a list of references.
    void addMembers(const Hdf5Id& list, const QString& before, const QString& after, int depth) {
        const hssize_t count = H5Sget_simple_extent_npoints(Hdf5Id(H5Dget_space(list)));
        if (count < 0 || std::cmp_greater(count, mostMatMembers)) {
            arrays.push_back(arrayWithTooManyMembers(before + u':' + after));
            return;
        }
        std::vector<hobj_ref_t> references(count);
        Hdf5Id::check(H5Dread(list, H5T_STD_REF_OBJ, H5S_ALL, H5S_ALL, H5P_DEFAULT, references.data()) >= 0);
        for (std::size_t i = 0; i < references.size(); ++i)
            add(Hdf5Id(H5Rdereference2(list, H5P_DEFAULT, H5R_OBJECT, &references[i])),
                before + QString::number(i + 1) + after, depth);
    }

    std::size_t m_visits = 0;
};

} // namespace

std::vector<NamedArray> mat73Arrays(const InputFile& file) {
    const auto lock = lockHdf5Quietly();
    Mat73Walk walk;
    walk.addFields(openHdf5(file), {}, 0);
    return walk.arrays;
}

} // namespace warpscope
