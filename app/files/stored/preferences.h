#pragma once

#include <QStringList>

#include <functional>

namespace warpscope {

/// What the window remembers from one start to the next.
struct Preferences {
    /// Absolute paths, newest first.
    QStringList recentFiles;
    bool lightTheme = false;
    bool reloadsFiles = true;

    /// Throws InputError for a file that is damaged, or from a newer Warpscope.
    static Preferences read();
    /// Reads the file again (another window may have changed it), applies `change` and saves the result. An
    /// unreadable file is first kept under another name.
    static void update(const std::function<void(Preferences&)>& change);
};

} // namespace warpscope
