#include "app/files/spectra/spectra_file.h"

#include "app/model/format.h"

#include <QFile>

#include <matio.h>

#include <map>
#include <mutex>

namespace warpscope {
namespace {

// Neither matio's log nor the HDF5 library that matio uses is thread-safe.
std::recursive_mutex matioMutex;
thread_local QString matioComplaint;

void noteComplaint(int level, char* message) {
    if (level <= MATIO_LOG_LEVEL_CRITICAL && matioComplaint.isEmpty())
        matioComplaint = message;
}

std::optional<ElementType> typeOfClass(matio_classes kind) {
    using enum ElementType;
    static const std::map<matio_classes, ElementType> types{
        {MAT_C_UINT8, UInt8},    {MAT_C_INT8, Int8},     {MAT_C_UINT16, UInt16}, {MAT_C_INT16, Int16},
        {MAT_C_UINT32, UInt32},  {MAT_C_INT32, Int32},   {MAT_C_UINT64, UInt64}, {MAT_C_INT64, Int64},
        {MAT_C_SINGLE, Float32}, {MAT_C_DOUBLE, Float64}};
    return types.contains(kind) ? std::optional(types.at(kind)) : std::nullopt;
}

class MatFile {
public:
    struct Variable {
        QString name;
        /// MATLAB's axes in reverse order, so that the elements are row-major.
        Layout layout;
        std::shared_ptr<matvar_t> handle;
    };

    explicit MatFile(const InputFile& file) {
        checkMatSizes(file);
        const std::scoped_lock lock(matioMutex);
        Mat_LogInitFunc("warpscope", noteComplaint);
        matioComplaint.clear();
        m_file.reset(Mat_Open(QFile::encodeName(file.path).constData(), MAT_ACC_RDONLY), [](mat_t* open) {
            const std::scoped_lock closing(matioMutex);
            Mat_Close(open);
        });
        check(m_file != nullptr);
        while (matvar_t* found = Mat_VarReadNextInfo(m_file.get())) {
            const std::shared_ptr<matvar_t> handle(found, [keptOpen = m_file](matvar_t* unused) {
                const std::scoped_lock freeing(matioMutex);
                Mat_VarFree(unused);
            });
            if (const auto type = typeOfClass(found->class_type); type && found->name && !found->isComplex)
                m_variables.push_back({found->name,
                                       {*type, Shape(std::reverse_iterator(found->dims + found->rank),
                                                     std::reverse_iterator(found->dims))},
                                       handle});
        }
        check(true);
    }

    const std::vector<Variable>& variables() const { return m_variables; }

    /// A compressed variable of version 5 can only be read from its start.
    bool canSeekIn(const Variable& variable) const {
        return Mat_GetVersion(m_file.get()) == MAT_FT_MAT73 ||
               variable.handle->compression == MAT_COMPRESSION_NONE;
    }

    /// Reads `count` entries along the layout's first axis, starting at `first`.
    Array read(const Variable& variable, int first, int count) const {
        std::vector<int> edges(variable.layout.shape.rbegin(), variable.layout.shape.rend());
        std::vector<int> starts(edges.size(), 0);
        std::vector<int> strides(edges.size(), 1);
        starts.back() = first;
        edges.back() = count;
        Array values(variable.layout.type, Shape(edges.rbegin(), edges.rend()));
        const std::scoped_lock lock(matioMutex);
        matioComplaint.clear();
        // matio 1.5 reads 3-D slabs wrongly from version 5 files, and linear ranges slowly from version 7.3.
        const auto run = static_cast<int>(values.count());
        check(0 == (Mat_GetVersion(m_file.get()) == MAT_FT_MAT73
                        ? Mat_VarReadData(m_file.get(), variable.handle.get(), values.bytes(), starts.data(),
                                          strides.data(), edges.data())
                        : Mat_VarReadDataLinear(m_file.get(), variable.handle.get(), values.bytes(),
                                                run / count * first, 1, run)));
        return values;
    }

    Array readAll(const Variable& variable) const {
        return read(variable, 0, static_cast<int>(variable.layout.shape.front()));
    }

private:
    static void check(bool succeeded) {
        if (!succeeded || !matioComplaint.isEmpty())
            refuse(QObject::tr("the MATLAB file is damaged or truncated. %1")
                       .arg(matioComplaint.simplified())
                       .trimmed());
    }

    std::shared_ptr<mat_t> m_file;
    std::vector<Variable> m_variables;
};

const MatFile::Variable& chooseVariable(const MatFile& file, const QString& name) {
    const auto& variables = file.variables();
    if (variables.empty())
        refuse(QObject::tr("the MATLAB file holds no real numeric array outside structs and cells"));
    if (name.isEmpty())
        return *std::ranges::max_element(
            variables, {}, [](const MatFile::Variable& variable) { return variable.layout.count(); });
    if (const auto found = std::ranges::find(variables, name, &MatFile::Variable::name);
        found != variables.end())
        return *found;
    QStringList names;
    for (const MatFile::Variable& variable : variables)
        names << variable.name;
    refuse(QObject::tr("there is no numeric variable %1, only %2").arg(quoted(name), names.join(", ")));
}

} // namespace

Spectra openMatSpectra(const InputFile& file, const SpectraLayout& layout) {
    const MatFile mat(file);
    const MatFile::Variable variable = chooseVariable(mat, layout.variable);
    const Shape& shape = variable.layout.shape;
    if (shape.size() > 3 || shape.size() < 2 || variable.layout.count() == 0)
        refuse(QObject::tr("expected samples × lines or samples × lines × frames, but %1 is %2")
                   .arg(quoted(variable.name), shapeText({shape.rbegin(), shape.rend()}).c_str()));

    const std::int64_t down = shape.back();
    const std::int64_t across = shape[shape.size() - 2];
    const std::int64_t usual = layout.samples.value_or(scannerSamples);
    const bool isVector = shape.size() == 2 && (down == 1 || across == 1);
    const bool alongRows = !isVector && down != usual && across == usual;
    const std::int64_t samples = isVector    ? layout.samples.value_or(down * across)
                                 : alongRows ? across
                                             : down;
    checkSamples(samples, layout);
    const auto lines = shape.size() == 3 && !layout.lines ? down * across / samples
                                                          : std::optional<std::int64_t>(layout.lines);

    Spectra spectra;
    if (isVector || alongRows || !mat.canSeekIn(variable) || (shape.size() == 3 && lines != across)) {
        const Array values = mat.readAll(variable);
        spectra = spectraInMemory(
            !alongRows ? values
                       : permuted(values, shape.size() == 3 ? std::vector{0, 2, 1} : std::vector{1, 0}),
            samples, lines);
    } else {
        spectra = cutIntoFrames(variable.layout.count(), variable.layout.type, samples, lines);
        spectra.volume.read = [=, step = shape.size() == 3 ? 1 : spectra.lines()](int frame,
                                                                                  const Array& into) {
            convertSamples(mat.read(variable, frame * step, step), into);
        };
    }
    if (!isVector) {
        spectra.notes << (alongRows ? QObject::tr("Each row of %1 was read as a line of %2 samples.")
                                    : QObject::tr("Each column of %1 was read as a line of %2 samples."))
                             .arg(quoted(variable.name), QString::number(samples));
    }
    return spectra;
}

QMap<QString, std::vector<double>> readMatVectors(const InputFile& file) {
    constexpr std::int64_t longest = 1 << 20;
    const MatFile mat(file);
    QMap<QString, std::vector<double>> vectors;
    for (const MatFile::Variable& variable : mat.variables()) {
        const std::int64_t count = variable.layout.count();
        if (count < 2 || count > longest || std::ranges::max(variable.layout.shape) != count)
            continue;
        const Array values = mat.readAll(variable);
        for (std::int64_t i = 0; i < count; ++i)
            vectors[variable.name].push_back(values.at(i));
    }
    return vectors;
}

} // namespace warpscope
