#include "app/window/file_menu.h"

#include "app/files/stored/preferences.h"
#include "app/present/saved_views.h"
#include "app/tours/tour_text.h"
#include "widgets/forms/save_dialog.h"

#include <QFileDialog>
#include <QInputDialog>

namespace warpscope {

FileMenu::FileMenu(Session& session, const SavedViews& views, bool reloadsFiles, QWidget* window)
    : CommandMenu(tr("&File"), window), m_session(session), m_views(views), m_watch(session) {
    addOpening(reloadsFiles);
    addSeparator();
    addSaving();
    addSeparator();
    addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), window, &QWidget::close);

    m_watch.setEnabled(reloadsFiles);
    connect(&m_watch, &FileWatch::reloading, this, [this](const QString& path) {
        Q_EMIT messageChanged({});
        Q_EMIT done(tr("Reloading %1, because it has changed").arg(QFileInfo(path).fileName()));
    });
    connect(&m_watch, &FileWatch::vanished, this, [this](const QString& path) {
        Q_EMIT messageChanged(tr("%1 no longer exists. Its last content stays on screen.").arg(path));
    });
    connect(&session, &Session::stateChanged, this, &FileMenu::showState);
    connect(&session, &Session::pictureChanged, this, [this] { attempt([this] { rememberFile(); }); });
}

void FileMenu::addOpening(bool reloadsFiles) {
    addCommand(tr("&Open…"), QKeySequence::Open, [this] { askToOpen(); });
    addList(tr("Open &Recent"), [this](QMenu* list) { listRecentFiles(list); });
    addCommand(tr("Open a &Folder of Frames…"), {}, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(parentWidget(), tr("Open a folder of frames"), m_folder);
            !path.isEmpty())
            m_session.openFiles({path});
    });
    addCommand(tr("Use the &Built-in Sample"), {}, [this] { useSample(); });
    addCommand(tr("Re&load"), QKeySequence(tr("Ctrl+R")),
               [this] { m_session.open(*m_session.state().scene, m_session.state().path); });
    addSwitch(tr("Reload &When Files Change"), {}, reloadsFiles, [this](bool on) {
        m_watch.setEnabled(on);
        Preferences::update([=](Preferences& preferences) { preferences.reloadsFiles = on; });
    });
}

void FileMenu::addSaving() {
    addCommand(tr("&Save Picture…"), QKeySequence::Save, [this] { askToSave({"png"}); });
    addCommand(tr("Save &Numbers…"), QKeySequence(tr("Ctrl+Shift+S")), [this] { askToSave({"npy", "txt"}); });
    addCommand(tr("Save &View…"), QKeySequence(tr("Ctrl+Alt+S")), [this] { askToSaveView(); });
    m_savePoster = addCommand(tr("Save a &Poster…"), {}, [this] { askForPoster(); });
    m_saveLocation = addCommand(tr("Save Lo&cation or Palette…"), {}, [this] {
        askToSave(m_session.state().scene->part<ViewCodec>()->viewExtensions());
    });
}

void FileMenu::showState() {
    m_savePoster->setEnabled(m_session.state().part<CanvasFilling>() && !m_session.state().kernel);
    m_saveLocation->setEnabled(m_session.state().scene->part<ViewCodec>() != nullptr);
}

void FileMenu::askToOpen() {
    const SceneInfo& info = m_session.state().scene->info();
    QString filter = tr("All files (*)");
    if (!info.filePatterns.isEmpty())
        filter.prepend(tr("For %1 (%2);;").arg(info.title, info.filePatterns));
    const QStringList paths = QFileDialog::getOpenFileNames(parentWidget(), tr("Open"), m_folder, filter);
    if (paths.isEmpty())
        return;
    m_folder = QFileInfo(paths.front()).path();
    m_session.openFiles(paths);
}

void FileMenu::useSample() {
    const Scene& scene = *m_session.state().scene;
    Changes files;
    for (const Parameter& parameter : scene.info().parameters) {
        if (parameter.kind == Parameter::Kind::InputFile)
            files.insert(parameter.key, parameter.defaultValue);
    }
    m_session.open(scene, {}, files);
}

void FileMenu::listRecentFiles(QMenu* list) {
    for (const QString& path : Preferences::read().recentFiles) {
        const QFileInfo file(path);
        const QString name = menuText(file.fileName()) + u'\t' +
                             menuText(fontMetrics().elidedText(file.path(), Qt::ElideLeft, 260));
        addCommand(list, name, {}, [=, this] { m_session.openFiles({path}); });
    }
    if (list->isEmpty())
        return;
    list->addSeparator();
    addCommand(list, tr("&Clear This List"), {}, [] {
        Preferences::update([](Preferences& preferences) { preferences.recentFiles.clear(); });
    });
}

void FileMenu::rememberFile() {
    constexpr int mostRecent = 12;
    const QString& path = m_session.shown()->state.path;
    if (path.isEmpty() || path.startsWith(u':') || std::exchange(m_lastRemembered, path) == path)
        return;
    Preferences::update([absolute = QFileInfo(path).absoluteFilePath()](Preferences& preferences) {
        preferences.recentFiles.removeAll(absolute);
        preferences.recentFiles = QStringList(absolute) + preferences.recentFiles.mid(0, mostRecent - 1);
    });
}

void FileMenu::askToSave(const QStringList& extensions, const Changes& changes) {
    const QString path = askWhereToSave(
        parentWidget(), QDir(m_folder).filePath(m_session.state().scene->info().command), extensions);
    if (path.isEmpty())
        return;
    m_folder = QFileInfo(path).path();
    m_session.save(path, changes);
}

void FileMenu::askToSaveView() {
    const QString path = askWhereToSave(
        parentWidget(), QDir(m_folder).filePath(m_session.state().scene->info().id() + "-view"), {"toml"});
    if (path.isEmpty())
        return;
    Q_EMIT done(savedText(path, writeView(m_views.current(true), path)));
}

void FileMenu::askForPoster() {
    if (!m_session.shown())
        return;
    const QSize shape = m_session.shown()->screen.canvas;
    QStringList sizes;
    for (const int height : {2160, 4320, 8640})
        sizes << QString("%1x%2").arg(qRound(1.0 * height * shape.width() / shape.height())).arg(height);
    bool accepted = false;
    const QString size =
        QInputDialog::getItem(parentWidget(), tr("Save a Poster"),
                              tr("Size in pixels. The poster shows the same vertical range as the "
                                 "window.\nThe first three sizes also have its aspect ratio."),
                              sizes << "15360x8640", 2, true, &accepted);
    if (accepted)
        askToSave({"png"},
                  checkedChanges(m_session.state().scene->info().parameters, {{savedSizeKey, size}}));
}

} // namespace warpscope
