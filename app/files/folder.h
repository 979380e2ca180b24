#pragma once

#include <QStringList>

namespace warpscope {

/// The paths of a folder's files, in natural order (2 before 10), without hidden ones. Unlike QDir, it also
/// lists broken links and names that are not UTF-8, so that opening them gives an error.
QStringList filesIn(const QString& folder);
/// The same, followed by the files of its subfolders, such as the data of an unpacked archive.
QStringList filesInAndBelow(const QString& folder);

/// Throws InputError for a path that cannot be opened because it had bytes that are not UTF-8.
void checkFileName(const QString& path);

} // namespace warpscope
