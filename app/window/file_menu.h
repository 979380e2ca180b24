#pragma once

#include "app/view/command_menu.h"
#include "app/work/file_watch.h"

namespace warpscope {

class SavedViews;

class FileMenu : public CommandMenu {
    Q_OBJECT

public:
    FileMenu(Session& session, const SavedViews& views, bool reloadsFiles, QWidget* window);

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
    void askToSaveView();

    Session& m_session;
    const SavedViews& m_views;
    FileWatch m_watch;
    QAction* m_savePoster = nullptr;
    QAction* m_saveLocation = nullptr;
    QString m_folder;
    QString m_lastRemembered;
};

} // namespace warpscope
