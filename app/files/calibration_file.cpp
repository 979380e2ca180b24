#include "app/files/calibration_file.h"

#include "app/files/npy_file.h"
#include "app/files/number_table.h"
#include "widgets/format.h"

#include <QObject>

#include <cmath>
#include <cstring>

namespace warpscope {
namespace {

Array entriesOf(const InputFile& file) {
    if (file.kind == FileKind::Image)
        file.refuseKind(QObject::tr("a calibration table"));
    if (file.kind == FileKind::Npy)
        return readNpy(file.bytes).values;
    if (file.kind == FileKind::Text)
        return readNumberTable(file.bytes).values;
    if (file.bytes.size() % sizeof(float) != 0) {
        refuse(
            QObject::tr("expected float32 entries of 4 bytes, but the file has %1 bytes; it may be truncated")
                .arg(countText(file.bytes.size())));
    }
    Array entries(ElementType::Float32, {file.bytes.size() / 4});
    std::memcpy(entries.bytes(), file.bytes.data(), entries.byteCount());
    return entries;
}

} // namespace

std::vector<double> readCalibration(const InputFile& file) {
    const Array entries = entriesOf(file);
    if (entries.count() < 2 || std::ranges::max(entries.shape()) != entries.count())
        refuse(QObject::tr("expected one row or column of at least 2 entries, but found %1")
                   .arg(shapeText(entries.shape()).c_str()));
    std::vector<double> table(entries.count());
    for (std::int64_t entry = 0; entry < entries.count(); ++entry) {
        table[entry] = entries.at(entry);
        if (!std::isfinite(table[entry]))
            refuse(QObject::tr("entry %1 is %2; expected a position along the line")
                       .arg(entry)
                       .arg(table[entry]));
    }
    // Integers read as float32 come out as next to nothing.
    if (const auto [low, high] = std::ranges::minmax(table); high - low < 1e-3)
        refuse(QObject::tr("every entry is about %1; expected float32 positions along the line").arg(low));
    return table;
}

} // namespace warpscope
