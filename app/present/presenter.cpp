#include "app/present/presenter.h"

#include "app/stage/stage.h"
#include "widgets/canvas.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScreen>

namespace warpscope {
namespace {

QScreen* screenOtherThan(const QScreen* taken) {
    const QList<QScreen*> screens = QGuiApplication::screens();
    const auto found = std::ranges::find_if(screens, [&](const QScreen* screen) { return screen != taken; });
    return found == screens.end() ? nullptr : *found;
}

void fillScreen(QWidget& window, QScreen& screen) {
    // A window manager keeps a full-screen window where it is.
    if (window.isFullScreen())
        window.showNormal();
    window.setScreen(&screen);
    window.setGeometry(screen.geometry());
    window.showFullScreen();
}

} // namespace

Presenter::Presenter(Session& session, Stage& stage, const std::shared_ptr<const Show>& show, int firstStep)
    : m_stage(stage), m_window(*stage.window()),
      m_player(session, show, [&stage] { return stage.canvas().paneLayout().cameras(); }), m_notes(m_player),
      m_blank(std::make_unique<QWidget>(&stage)), m_geometry(m_window.saveGeometry()) {
    m_blank->setAttribute(Qt::WA_StyledBackground);
    m_blank->setStyleSheet("background: black");
    m_blank->setCursor(Qt::BlankCursor);
    m_blank->hide();
    for (QWidget* part : m_window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (part != &stage && part->isVisible()) {
            m_hidden << part;
            part->hide();
        }
    }
    stage.setPresenting(true);
    placeWindows(m_window.screen());
    stage.canvas().setFocus();

    connect(&m_player, &TourPlayer::changed, this,
            [this] { m_stage.captionBand().setCaption(m_player.caption(m_player.step())); });
    connect(&m_player, &TourPlayer::camerasChanged, &stage, &Stage::showCameras);
    connect(&m_player, &TourPlayer::mistakeFound, &stage, &Stage::showMessage);
    qApp->installEventFilter(this);
    m_player.cutTo(firstStep);
}

Presenter::~Presenter() {
    m_stage.setPresenting(false);
    m_window.showNormal();
    m_window.restoreGeometry(m_geometry);
    for (const QPointer<QWidget>& part : m_hidden) {
        if (part)
            part->show();
    }
}

void Presenter::placeWindows(QScreen* audience) {
    if (QScreen* own = screenOtherThan(audience))
        fillScreen(m_notes, *own);
    fillScreen(m_window, *audience);
    m_window.activateWindow();
}

bool Presenter::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == &m_stage.canvas() && (type == QEvent::MouseButtonPress || type == QEvent::Wheel))
        m_player.letGo();
    if (watched == &m_stage && type == QEvent::Resize)
        m_blank->setGeometry(m_stage.rect());
    if (QApplication::activeModalWidget())
        return false;
    // No shortcut of the hidden menus may fire, and least of all Quit.
    if (type == QEvent::ShortcutOverride)
        event->accept();
    if (type == QEvent::KeyPress)
        press(static_cast<QKeyEvent*>(event)->key());
    return type == QEvent::KeyPress || type == QEvent::ShortcutOverride;
}

void Presenter::press(int key) {
    const bool goesOn = QList<int>{Qt::Key_PageDown, Qt::Key_Right,  Qt::Key_Down,
                                   Qt::Key_Space,    Qt::Key_Return, Qt::Key_Enter}
                            .contains(key);
    const bool goesBack =
        QList<int>{Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Up, Qt::Key_Backspace}.contains(key);
    if (key == Qt::Key_Escape) {
        Q_EMIT leaveRequested();
    } else if (key == Qt::Key_B || key == Qt::Key_Period || (isBlank() && (goesOn || goesBack))) {
        m_blank->setGeometry(m_stage.rect());
        m_blank->raise();
        m_blank->setVisible(!isBlank());
    } else if (goesOn || goesBack || key == Qt::Key_Home || key == Qt::Key_End) {
        m_stage.showMessage({});
        if (goesOn)
            m_player.next();
        else
            m_player.cutTo(goesBack ? m_player.step() - 1 : key == Qt::Key_Home ? 0 : INT_MAX);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        m_player.letGo();
        m_stage.canvas().zoomBy(key == Qt::Key_Minus ? 0.5 : 2);
    } else if (key == Qt::Key_L) {
        m_player.setLooping(!m_player.loops());
    } else if (key == Qt::Key_N) {
        m_notes.setVisible(!m_notes.isVisible());
    } else if (QScreen* other = screenOtherThan(m_window.screen()); other && key == Qt::Key_S) {
        placeWindows(other);
    }
}

} // namespace warpscope
