#include "app/present/tour_draft.h"

#include "app/files/output_file.h"
#include "app/files/stored/json_file.h"
#include "app/tours/tour_file.h"
#include "app/tours/tour_text.h"

#include <QDir>

namespace warpscope {
namespace {

// Null if a running window has that draft. In a folder that cannot be written, no other window can have it.
std::unique_ptr<QLockFile> lockDraft(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // A lock then expires only when its process has ended.
    lock->setStaleLockTime(0);
    return lock->tryLock() || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
}

} // namespace

QStringList TourDraft::abandoned() {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(configPath({})).entryInfoList({"unsaved-tour*.toml"}, QDir::Files, QDir::Time)) {
        if (lockDraft(file.filePath()))
            paths << file.filePath();
    }
    return paths;
}

Tour TourDraft::resume(const QString& path) {
    std::unique_ptr<QLockFile> lock = lockDraft(path);
    if (!lock)
        refuse(QObject::tr("another window has opened that unsaved tour"));
    Tour tour = readTour(path, TourChecks::Draft);
    tour.path.clear();
    remove();
    m_autosave.flush();
    m_path = path;
    m_lock = std::move(lock);
    return tour;
}

void TourDraft::save(const Tour& tour) {
    for (int number = 1; !m_lock; ++number) {
        makeFolder(configPath({}));
        m_path = configPath(number == 1 ? "unsaved-tour.toml" : QString("unsaved-tour-%1.toml").arg(number));
        if (m_lock = lockDraft(m_path); QFileInfo::exists(m_path))
            m_lock.reset();
    }
    if (tour.steps.empty())
        remove();
    else
        m_autosave.schedule([tour, path = m_path] { writeTour(tour, path); });
}

void TourDraft::remove() {
    if (m_lock)
        m_autosave.schedule([path = m_path] { QFile::remove(path); });
}

} // namespace warpscope
