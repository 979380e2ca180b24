#include "app/present/saved_views.h"

#include "app/files/output_file.h"
#include "app/files/stored/json_file.h"
#include "app/scenes/registry.h"
#include "app/tours/tour_file.h"
#include "app/tours/tour_text.h"
#include "app/view/scene_view.h"
#include "widgets/canvas/canvas.h"

#include <QFileInfo>

namespace warpscope {
namespace {

QString lastViewPath() {
    return configPath("last-view.toml");
}

// The last view is renamed to this before it is opened, so a view that crashes is tried only once.
QString triedViewPath() {
    return configPath("tried-view.toml");
}

} // namespace

SavedViews::SavedViews(Session& session, SceneView& sceneView) : m_session(session), m_sceneView(sceneView) {
    connect(&m_autosave, &Autosave::recovered, &sceneView, &SceneView::withdrawMessageAbout);
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& message) {
        m_sceneView.showMessage(tr("This view cannot be saved for the next start: %1").arg(message));
    });
}

View SavedViews::current(bool whole) const {
    return View::of(m_session.state(), m_sceneView.canvas().paneLayout().cameras(), whole);
}

void SavedViews::show(const View& view) {
    load([view] { return view; });
}

void SavedViews::open(const QString& path) {
    load([path] { return readTour(path).steps.front().view; });
}

void SavedViews::load(std::function<View()> read) {
    m_session.load([this, read = std::move(read), open = m_session.state()](const WorkContext& context) {
        const View view = read();
        return [this, cameras = view.cameras, state = view.load(context, {&open, 1})] {
            m_session.show(state);
            m_sceneView.showCameras(cameras);
        };
    });
}

void SavedViews::keepLast() {
    connect(&m_session, &Session::pictureChanged, this, &SavedViews::noteView);
    connect(&m_sceneView.canvas(), &Canvas::viewChanged, this, &SavedViews::noteView);
}

void SavedViews::noteView() {
    // The next start must not wait for a stream that is over.
    if (!m_session.shown() || m_session.shown()->state.document->stream)
        return;
    const View view = View::of(m_session.shown()->state, m_sceneView.canvas().paneLayout().cameras(), true);
    if (std::exchange(m_lastKept, view) != view) {
        m_autosave.schedule([view, path = lastViewPath()] {
            makeFolder(QFileInfo(path).path());
            writeView(view, path);
        });
    }
}

void SavedViews::restoreLast() {
    if (!QFileInfo::exists(lastViewPath())) {
        m_session.select(*allScenes().front());
        return;
    }
    QFile::remove(triedViewPath());
    open(QFile::rename(lastViewPath(), triedViewPath()) ? triedViewPath() : lastViewPath());
}

} // namespace warpscope
