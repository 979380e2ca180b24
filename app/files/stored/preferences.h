#pragma once

#include <QStringList>

#include <functional>

namespace warpscope {

/// What the window remembers from one start to the next.
struct Preferences {
    /// Absolute, the newest first.
    QStringList recentFiles;
    bool lightTheme = false;
    bool reloadsFiles = true;

    /// Throws InputError for a file that is damaged, or from a newer Warpscope.
    static Preferences read();
    /// Reads them afresh, since another window may have changed them. A file that cannot be read is first
    /// kept under another name.
    static void update(const std::function<void(Preferences&)>& change);
};

} // namespace warpscope
