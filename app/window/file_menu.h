#pragma once

#include "app/window/command_menu.h"
#include "app/work/file_watch.h"

namespace warpscope {

/// Opening and saving.
class FileMenu : public CommandMenu {
    Q_OBJECT

public:
    FileMenu(Session& session, bool reloadsFiles, QWidget* window);

private:
    void addOpening(bool reloadsFiles);
    void addSaving();
    void showState() override;
    void askToOpen();
    void useSample();
    void listRecentFiles(QMenu* list);
    void rememberFile();
    void askToSave(const QStringList& extensions, const Changes& changes = {});
    void askForPoster();

    Session& m_session;
    FileWatch m_watch;
    QList<QAction*> m_forEndless;
    QString m_folder;
    QString m_lastRemembered;
};

} // namespace warpscope
