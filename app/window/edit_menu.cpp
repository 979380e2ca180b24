#include "app/window/edit_menu.h"

#include "app/files/output_file.h"
#include "app/scenes/registry.h"
#include "app/tours/tour.h"
#include "app/view/scene_view.h"

#include <QClipboard>
#include <QCryptographicHash>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QStandardPaths>
#include <QUrl>

namespace warpscope {
namespace {

// Saves the image as a file, so that saved views and the recent files can refer to it.
QString keepPastedPicture(const QImage& image) {
    const QByteArray hash =
        QCryptographicHash::hash({image.constBits(), image.sizeInBytes()}, QCryptographicHash::Md5);
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/warpscope/pasted";
    QString path = QString("%1/pasted-%2.png").arg(folder, hash.toHex().left(12));
    makeFolder(folder);
    constexpr int lightCompression = 80;
    writeFiles({{path, [&](QIODevice& device) { image.save(&device, "png", lightCompression); }}}, {});
    return path;
}

} // namespace

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

EditMenu::EditMenu(Session& session, SceneView& sceneView, QWidget* window)
    : CommandMenu(tr("&Edit"), window), m_session(session), m_history(session, History::Scope::Settings) {
    m_undo = addCommand(tr("&Undo"), QKeySequence::Undo, [this] { m_history.goBack(); });
    m_redo = addCommand(tr("&Redo"), {}, [this] { m_history.goForward(); });
    m_redo->setShortcuts({QKeySequence(tr("Ctrl+Shift+Z")), QKeySequence(tr("Ctrl+Y"))});
    addSeparator();
    addCommand(tr("&Copy Picture"), QKeySequence::Copy, [&sceneView] { sceneView.copyPicture(); });
    addCommand(tr("Copy as Command &Line"), QKeySequence(tr("Ctrl+Shift+C")), [this] {
        if (const auto& shown = m_session.shown()) {
            QGuiApplication::clipboard()->setText(commandLineFor(shown->state, shown->screen.canvas));
            Q_EMIT done(tr("Copied the command that saves this picture"));
        }
    });
    addCommand(tr("&Paste"), QKeySequence::Paste, [this] {
        const QMimeData nothing;
        const QMimeData* pasted = QGuiApplication::clipboard()->mimeData();
        take(pasted ? *pasted : nothing);
    });
    connect(&sceneView, &SceneView::pictureCopied, this, [this](QSize size) {
        Q_EMIT done(tr("Copied %1×%2 pixels").arg(size.width()).arg(size.height()));
    });
    connect(&session, &Session::stateChanged, this, &EditMenu::showState);
}

void EditMenu::showState() {
    m_undo->setEnabled(m_history.canGoBack());
    m_redo->setEnabled(m_history.canGoForward());
}

void EditMenu::take(const QMimeData& offered) {
    attempt([&] {
        const QString text = offered.text().trimmed();
        if (const QStringList files = localFilesIn(offered); !files.isEmpty()) {
            m_session.openFiles(files);
        } else if (const auto image = offered.imageData().value<QImage>(); !image.isNull()) {
            takePicture(image);
        } else if (text.isEmpty()) {
            refuse(tr("the clipboard holds no picture, file or location"));
        } else if (QDir::isAbsolutePath(text) && QFileInfo::exists(text)) {
            m_session.openFiles({text});
        } else {
            const Scene& shown = *m_session.state().scene;
            const Scene& scene = shown.part<ViewCodec>() ? shown : firstSceneWith<ViewCodec>();
            const Changes place =
                naming(tr("the clipboard"), [&] { return scene.part<ViewCodec>()->decodeView(text); });
            m_session.select(scene);
            m_session.change(place);
        }
    });
}

void EditMenu::takePicture(const QImage& image) {
    const auto task = [=, this](auto&) {
        return [this, path = keepPastedPicture(image)] { m_session.openFiles({path}); };
    };
    m_writer.replace(replyingTo(this, task, std::bind_front(&EditMenu::showFailure, this)));
}

} // namespace warpscope
