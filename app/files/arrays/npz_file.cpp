#include "app/files/arrays/array_file.h"

#include "app/files/npy_file.h"
#include "app/files/zip_archive.h"
#include "app/model/format.h"

namespace warpscope {

// The first member's name starts at byte 30, and its length is at byte 26.
bool isNpz(const InputFile& file) {
    return file.kind == FileKind::Zip && file.head.size() > 30 &&
           file.head.mid(30, static_cast<unsigned char>(file.head[26])).endsWith(".npy");
}

std::vector<NamedArray> npzArrays(const InputFile& file) {
    const ZipArchive archive(file.path);
    std::vector<NamedArray> arrays;
    for (const QString& member : archive.names()) {
        if (!member.endsWith(".npy") || arrays.size() > mostNamedArrays)
            continue;
        const qint64 size = *archive.sizeOf(member);
        const QByteArray head = archive.read(member, std::min(size, InputFile::headBytes));
        const NpyHeader header = naming(file.path + u':' + member, [&] { return describeNpy(head); });
        NamedArray& array = arrays.emplace_back(NamedArray{
            .name = member.chopped(4),
            .layout = {header.halfPrecision ? ElementType::Float32 : header.layout.type, header.layout.shape},
            .canSeek = false});
        if (!header.otherType.isEmpty())
            array.problem = QObject::tr("has elements of type %1; expected real integers or floats")
                                .arg(quoted(header.otherType));
        array.read = [=, path = file.path](std::int64_t first, std::int64_t count) {
            const qint64 used = header.dataOffset + header.layout.byteCount();
            return readNpy(ZipArchive(path).read(member, std::min(size, used))).values.slice(first, count);
        };
    }
    return arrays;
}

} // namespace warpscope
