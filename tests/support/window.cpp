#include "tests/support/window.h"

#include "app/scenes/registry.h"
#include "widgets/common/banner.h"

#include <QAction>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QRegularExpression>
#include <QTest>

namespace warpscope::test {

ShownWindow::ShownWindow(Processor processor, bool tryInterop)
    : MainWindow(processor == Processor::Gpu ? Backend::Cuda : Backend::Cpu, tryInterop) {
    resize(1280, 720);
    show();
}

bool ShownWindow::settle() {
    const auto isSettled = [this] {
        return session().isSettled() && !session().isSaving() && !animator().isMoving() &&
               (!shown().state.part<CanvasFilling>() ||
                shown().screen.canvas == canvas().sizeInDevicePixels());
    };
    return QTest::qWaitFor(isSettled, patienceMs);
}

bool ShownWindow::showScene(const QString& command, const QString& inputFlag) {
    session().select(*findScene(command, inputFlag));
    return settle();
}

QString ShownWindow::message() const {
    for (const Banner* banner : findChildren<Banner*>()) {
        if (banner->isVisible())
            return banner->message();
    }
    return {};
}

QString ShownWindow::labelText(const QString& objectName) const {
    return findChild<QLabel*>(objectName)->text();
}

QPointF ShownWindow::place(int pane, QPointF pixel) const {
    return canvas().paneLayout().box(pane).toCanvas({pixel, QSizeF()}).topLeft();
}

void ShownWindow::sendMouse(QEvent::Type type, QPointF position, Qt::MouseButtons held) {
    QMouseEvent event(type, position, canvas().mapToGlobal(position),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
    QCoreApplication::sendEvent(&canvas(), &event);
}

void ShownWindow::hover(QPointF position) {
    sendMouse(QEvent::MouseMove, position, Qt::NoButton);
}

void ShownWindow::drag(QPointF from, QPointF to) {
    sendMouse(QEvent::MouseButtonPress, from, Qt::LeftButton);
    sendMouse(QEvent::MouseMove, to, Qt::LeftButton);
    sendMouse(QEvent::MouseButtonRelease, to, Qt::NoButton);
}

void ShownWindow::turnWheel(QPointF position, int notches) {
    QWheelEvent event(position, canvas().mapToGlobal(position), {}, {0, 120 * notches}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&canvas(), &event);
}

void ShownWindow::drop(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData files;
    files.setUrls(urls);
    QDragEnterEvent enter(rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(this, &enter);
    QDropEvent release(rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(this, &release);
}

void ShownWindow::enter(const QString& key, const QString& text) {
    for (QLineEdit* field : findChildren<QLineEdit*>(key)) {
        if (field->isVisible()) {
            field->selectAll();
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
            return;
        }
    }
    qFatal("no field for %s is shown", qPrintable(key));
}

void ShownWindow::chooseFile(const QString& menuEntry, const QString& path) {
    answerFileDialog(path, [&] { choose(menuEntry + u'…'); });
}

void ShownWindow::answerFileDialog(const QString& path, const std::function<void()>& ask) {
    QTimer answer;
    connect(&answer, &QTimer::timeout, [&] {
        if (QDialog* dialog = findChild<QFileDialog*>(); dialog && dialog->isVisible()) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            answer.stop();
            dialog->accept();
        }
    });
    answer.start(20);
    ask();
}

void ShownWindow::choose(const QString& menuEntry) {
    static const QRegularExpression shortcutMark("&(.)");
    // Some menus fill as they open.
    const QList<QMenu*> menus = findChildren<QMenu*>();
    for (const QPointer<QMenu>& menu : QList<QPointer<QMenu>>(menus.begin(), menus.end())) {
        if (menu && menu->menuAction()->isEnabled())
            Q_EMIT menu->aboutToShow();
    }
    for (const QMenu* menu : findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->text().replace(shortcutMark, "\\1") == menuEntry) {
                action->trigger();
                return;
            }
        }
    }
    qFatal("there is no menu entry %s", qPrintable(menuEntry));
}

} // namespace warpscope::test
