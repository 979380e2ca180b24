#pragma once

#include <QStringList>

namespace warpscope {

/// A table of plain text for the user to read, such as the columns of their file.
struct Listing {
    QString title;
    QStringList headings;
    QList<QStringList> rows;

    bool operator==(const Listing&) const = default;
};

} // namespace warpscope
