#include "app/scenes/unscramble/nudges.h"

#include "app/files/input_file.h"
#include "app/model/format.h"

namespace warpscope {

std::vector<int> parseNudges(const QString& text, int rows, int width) {
    std::vector<int> nudges(rows);
    for (const QString& entry : text.split(u',', Qt::SkipEmptyParts)) {
        const QStringList ends = entry.section(u':', 0, 0).split(u'-');
        const int first = ends.front().toInt();
        const int last = ends.back().toInt();
        if (first > last || last >= rows)
            refuse(
                QObject::tr("the nudge %1 is not within 0 to %2").arg(quoted(entry.trimmed())).arg(rows - 1));
        const int by = entry.section(u':', 1).toInt();
        for (int row = first; row <= last; ++row)
            nudges[row] = (nudges[row] + by) % width;
    }
    return nudges;
}

QString nudgesText(const std::vector<int>& nudges) {
    QStringList entries;
    for (std::size_t first = 0, end = 0; first < nudges.size(); first = end) {
        while (end < nudges.size() && nudges[end] == nudges[first])
            ++end;
        const QString rows =
            end - first > 1 ? QString("%1-%2").arg(first).arg(end - 1) : QString::number(first);
        if (nudges[first] != 0)
            entries << QString("%1:%2").arg(rows).arg(nudges[first]);
    }
    return entries.join(u',');
}

} // namespace warpscope
