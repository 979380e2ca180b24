#pragma once

#include "app/present/autosave.h"
#include "app/tours/tour.h"

#include <QLockFile>

namespace warpscope {

/// The file that holds one window's unsaved tour. Each window locks a file of its own.
class TourDraft {
public:
    /// The drafts that no running window has.
    static QStringList abandoned();

    /// Takes over an abandoned draft, and removes the one that this window had. Throws InputError, and leaves
    /// both files as they were, if it cannot be read.
    Tour resume(const QString& path);
    void save(const Tour& tour);
    void remove();

    const Autosave& autosave() const { return m_autosave; }

private:
    QString m_path;
    /// Declared before m_autosave, so that it is held during the last write.
    std::unique_ptr<QLockFile> m_lock;
    Autosave m_autosave;
};

} // namespace warpscope
