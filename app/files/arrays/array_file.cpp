#include "app/files/arrays/array_file.h"

#include "app/model/format.h"

namespace warpscope {

void NamedArray::requireReadable() const {
    if (!problem.isEmpty())
        refuse(quoted(name) + u' ' + problem);
}

Array NamedArray::readAll() const {
    constexpr std::int64_t mostGibibytes = 16;
    requireReadable();
    if (layout.byteCount() > mostGibibytes << 30)
        refuse(QObject::tr("%1 would have to be read whole, and is larger than %2 GiB")
                   .arg(quoted(name))
                   .arg(mostGibibytes));
    return read(0, layout.shape.front());
}

bool NamedArray::isVector() const {
    return layout.count() > 1 && std::ranges::max(layout.shape) == layout.count();
}

bool holdsNamedArrays(const InputFile& file) {
    return file.kind == FileKind::Mat || file.kind == FileKind::Hdf5 || isNpz(file);
}

std::vector<NamedArray> arraysIn(const InputFile& file) {
    std::vector<NamedArray> arrays = file.kind == FileKind::Mat    ? matArrays(file)
                                     : file.kind == FileKind::Hdf5 ? hdf5Arrays(file)
                                                                   : npzArrays(file);
    if (arrays.size() > mostNamedArrays)
        refuse(QObject::tr("a file may hold up to %1 arrays").arg(countText(mostNamedArrays)));
    std::erase_if(arrays, [](const NamedArray& array) {
        return array.layout.shape.empty() || array.layout.count() < 2;
    });
    if (arrays.empty())
        refuse(QObject::tr("the file holds no array of numbers"));
    return arrays;
}

QStringList namesOf(const std::vector<NamedArray>& arrays) {
    QStringList names;
    for (const NamedArray& array : arrays)
        names << array.name;
    return names;
}

qsizetype findName(const QStringList& names, const QString& wanted) {
    if (const qsizetype exact = names.indexOf(wanted.mid(wanted.startsWith(u'/') ? 1 : 0)); exact >= 0)
        return exact;
    const auto endsInIt = [&](const QString& name) {
        return name.endsWith(u'/' + wanted) || name.endsWith(u'.' + wanted);
    };
    if (std::ranges::count_if(names, endsInIt) != 1)
        refuse(
            QObject::tr("there is no single array %1; the file has %2").arg(quoted(wanted), listText(names)));
    return std::ranges::find_if(names, endsInIt) - names.begin();
}

QString listText(const QStringList& names) {
    constexpr int mostListed = 20;
    return names.mid(0, mostListed).join(", ") + (names.size() > mostListed ? ", …" : "");
}

} // namespace warpscope
