#include "app/kernels/place_text.h"

#include "app/model/format.h"

namespace warpscope {
namespace {

using namespace workbench;

int axesOf(const Extent& extent) {
    return extent[2] > 1 ? 3 : extent[1] > 1 ? 2 : 1;
}

const Layout* argumentLayout(const Problem& problem, int buffer) {
    const auto inputs = static_cast<int>(problem.inputs.size());
    return buffer < inputs ? &problem.inputs[buffer].layout() : buffer == inputs ? &problem.output : nullptr;
}

QString coordinatesText(const Layout& layout, std::int64_t index, Signature signature) {
    if (layout.shape.size() < 2 || index < 0 || index >= layout.count())
        return {};
    const std::int64_t width = layout.shape.back();
    const std::int64_t height = layout.shape.rbegin()[1];
    if (signature == Signature::Pool)
        return QObject::tr(" (plane %1, row %2, column %3)")
            .arg(index / width / height)
            .arg(index / width % height)
            .arg(index % width);
    return (signature == Signature::Resampling ? QObject::tr(" (line %1, column %2)")
                                               : QObject::tr(" (row %1, column %2)"))
        .arg(index / width)
        .arg(index % width);
}

} // namespace

QString extentText(const Extent& extent) {
    QStringList sides;
    for (int axis = 0; axis < axesOf(extent); ++axis)
        sides << countText(extent[axis]);
    return sides.join(u'×');
}

QString positionText(std::int64_t index, const Extent& extent) {
    QStringList coordinates;
    for (int axis = 0; axis < axesOf(extent); index /= std::max(1U, extent[axis++]))
        coordinates << QString::number(index % std::max(1U, extent[axis]));
    return coordinates.size() == 1 ? coordinates.front() : u'(' + coordinates.join(", ") + u')';
}

QString threadText(const EmulatedRun& run, ThreadId thread) {
    const Operation* launch = run.launchOf(thread.block);
    return launch ? QObject::tr("thread %1 of block %2")
                        .arg(positionText(thread.thread, launch->block),
                             positionText(thread.block - launch->firstBlock, launch->grid))
                  : QObject::tr("the host");
}

QString bufferText(const EmulatedRun& run, int buffer) {
    const QStringList arguments[] = {
        {"input", "output"}, {"input", "output"}, {"spectra", "table", "output"}, {"counts"}};
    if (argumentLayout(run.problem(), buffer))
        return arguments[static_cast<int>(run.problem().signature)].at(buffer);
    const Buffer& found = run.report().buffers.at(buffer);
    if (found.name.front() != 0)
        return textOf(found.name);
    return found.space == Space::Shared ? QObject::tr("the dynamic shared memory")
                                        : QObject::tr("the array from line %1").arg(run.lineOf(found.site));
}

std::int64_t elementBytes(const EmulatedRun& run, int buffer, std::int64_t size) {
    const Layout* layout = argumentLayout(run.problem(), buffer);
    return layout ? byteSize(layout->type) : size > 16 || size < 1 ? 1 : size;
}

QString elementText(const EmulatedRun& run, int buffer, std::int64_t offset, std::int64_t size) {
    const std::int64_t index = offset / elementBytes(run, buffer, size);
    const QString name = bufferText(run, buffer);
    if (const Layout* layout = argumentLayout(run.problem(), buffer))
        return QString("%1[%2]").arg(name).arg(index) +
               coordinatesText(*layout, index, run.problem().signature);
    return offset == 0 && run.report().buffers.at(buffer).bytes == size
               ? name
               : QObject::tr("element %1 of %2").arg(index).arg(name);
}

QString accessText(Access access) {
    return access == Access::Load    ? QObject::tr("reads")
           : access == Access::Store ? QObject::tr("writes")
                                     : QObject::tr("atomically updates");
}

QString capitalised(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

} // namespace warpscope
