#include "widgets/canvas/canvas.h"

#include "compute/core/error.h"
#include "widgets/canvas/pane_renderer.h"
#include "widgets/painting/pane_overlay.h"

#include <QApplication>
#include <QOpenGLContext>
#include <QOpenGLPaintDevice>
#include <QPainter>
#include <QResizeEvent>

namespace warpscope {

void Canvas::requestOpenGl() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    // Without sharing, floating a dock would destroy the canvas's context.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

QString Canvas::openGlProblem() {
    const QOpenGLContext* context = QOpenGLContext::globalShareContext();
    if (context && context->isValid() && !context->isOpenGLES() &&
        context->format().version() >= qMakePair(3, 3))
        return {};
    return tr(
        "the window needs OpenGL 3.3, which this display does not support; Mesa's software driver is enough");
}

Canvas::Canvas() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 200);
    setAccessibleName(tr("Picture"));
}

Canvas::~Canvas() {
    if (context())
        context()->disconnect(this);
    releaseOpenGl();
}

void Canvas::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Canvas::releaseOpenGl,
            Qt::UniqueConnection);
    m_renderer = std::make_unique<PaneRenderer>();
    m_texturesAreStale = m_frame != nullptr;
    QMetaObject::invokeMethod(this, &Canvas::ready, Qt::QueuedConnection);
}

void Canvas::releaseOpenGl() {
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

// Qt creates a new context only when a widget moves to a window with no shared context, so simulate that.
void Canvas::renewContext() {
    if (context() && context()->isValid() && m_renderer)
        return;
    const bool shares = QCoreApplication::testAttribute(Qt::AA_ShareOpenGLContexts);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts, false);
    for (const QEvent::Type type : {QEvent::WindowAboutToChangeInternal, QEvent::WindowChangeInternal}) {
        QEvent change(type);
        QCoreApplication::sendEvent(this, &change);
    }
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts, shares);
    QResizeEvent resize(size(), size());
    QCoreApplication::sendEvent(this, &resize);
    update();
    Q_EMIT contextRenewed();
}

void Canvas::paintEvent(QPaintEvent* event) {
    if (isValid() && (!m_renderer || !context()->isValid()))
        QMetaObject::invokeMethod(this, &Canvas::renewContext, Qt::QueuedConnection);
    else
        QOpenGLWidget::paintEvent(event);
}

void Canvas::setFrame(std::shared_ptr<const Frame> frame) {
    const std::shared_ptr<const Frame> before = std::exchange(m_frame, std::move(frame));
    m_texturesAreStale = true;
    m_layout.setFrame(*m_frame);
    if (m_drag &&
        (m_drag->pane >= m_layout.paneCount() || m_frame->panes[m_drag->pane].isHidden ||
         (m_drag->nudged && m_frame->panes[m_drag->pane].size() != before->panes[m_drag->pane].size())))
        m_drag.reset();
    setCloseUps(m_closeUps);
    showNewView();
}

void Canvas::showNewView() {
    update();
    Q_EMIT viewChanged();
}

std::vector<CloseUp> Canvas::wantedCloseUps() const {
    std::vector<CloseUp> wanted;
    for (int pane = 0; pane < m_layout.paneCount(); ++pane) {
        if (const std::optional<CloseUp> closeUp =
                m_layout.closeUpOf(pane, m_frame->textures[pane].size(), devicePixelRatioF()))
            wanted.push_back(*closeUp);
    }
    return wanted;
}

void Canvas::setCloseUps(std::vector<CloseUp> closeUps) {
    std::erase_if(closeUps, [this](const CloseUp& closeUp) {
        return m_frame->isUnbounded || closeUp.pane >= m_layout.paneCount() ||
               m_frame->panes[closeUp.pane].size() != closeUp.paneSize;
    });
    if (!closeUps.empty() || !m_closeUps.empty())
        update();
    m_closeUps = std::move(closeUps);
}

void Canvas::setPlacement(const Placement& placement) {
    m_layout.setPlacement(placement);
    update();
}

void Canvas::setHoverMarks(std::vector<Mark> marks) {
    if (marks.empty() && m_hoverMarks.empty())
        return;
    m_hoverMarks = std::move(marks);
    update();
}

void Canvas::setTextScale(double scale) {
    m_layout.setTextScale(scale);
    showNewView();
}

void Canvas::setCameras(const Cameras& cameras) {
    m_layout.setCameras(cameras);
    showNewView();
}

void Canvas::zoomBy(double factor) {
    if (m_frame)
        zoomAt(m_layout.firstShownPane(), factor, m_layout.box(m_layout.firstShownPane()).viewport.center());
}

void Canvas::zoomAt(int pane, double factor, QPointF anchor) {
    if (m_frame->isUnbounded)
        Q_EMIT moved({.zoom = factor, .anchor = (anchor - QRectF(rect()).center()) / height()});
    else
        m_layout.zoom(pane, factor, anchor);
    showNewView();
    Q_EMIT hoverChanged();
}

void Canvas::panBy(int pane, QPointF distance) {
    if (m_frame->isUnbounded)
        Q_EMIT moved({.drag = distance / height()});
    else
        m_layout.pan(pane, distance);
    showNewView();
}

QSize Canvas::sizeInDevicePixels() const {
    return size() * devicePixelRatioF();
}

std::optional<PanePoint> Canvas::hoveredPoint() const {
    return m_cursor ? m_layout.pointAt(*m_cursor) : std::nullopt;
}

int Canvas::largestTexture() const {
    return m_renderer->largestTexture();
}

QString Canvas::interopProblem() {
    makeCurrent();
    return m_renderer->interopProblem();
}

std::optional<Milliseconds> Canvas::displayTime() {
    if (!m_frame || !m_renderer || m_texturesAreStale)
        return std::nullopt;
    try {
        return m_renderer->fillTime();
    } catch (const DeviceError& error) {
        Q_EMIT interopFailed(error.what());
        return std::nullopt;
    }
}

Array Canvas::readBack(int pane) {
    makeCurrent();
    fillTextures();
    return m_renderer->readBack(pane);
}

void Canvas::fillTextures() {
    if (!std::exchange(m_texturesAreStale, false))
        return;
    try {
        m_renderer->fill(*m_frame);
    } catch (const DeviceError& error) {
        const auto report = [this, reason = QString(error.what())] { Q_EMIT interopFailed(reason); };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    }
}

void Canvas::drawPixelValues(QPainter& painter) const {
    for (const CloseUp& closeUp : m_closeUps) {
        if (!closeUp.showsValues)
            continue;
        // A wipe hides the right part of the pane beneath it.
        QRectF uncovered = rect();
        for (int upper = closeUp.pane + 1; upper < m_layout.paneCount(); ++upper) {
            const PaneLayout::Box box = m_layout.box(upper);
            if (box.wipe && box.viewport == m_layout.box(closeUp.pane).viewport)
                uncovered.setRight(std::max(0.0, box.wipeEdge()));
        }
        painter.setClipRect(uncovered);
        drawValues(painter, m_layout, closeUp);
    }
    painter.setClipping(false);
}

void Canvas::paintGL() {
    if (!m_renderer)
        return;
    // Checked at every paint: moving to another screen changes the ratio without a resize.
    if (std::exchange(m_announcedSize, sizeInDevicePixels()) != sizeInDevicePixels())
        QMetaObject::invokeMethod(this, &Canvas::deviceSizeChanged, Qt::QueuedConnection);
    fillTextures();
    m_renderer->fillDetails(m_closeUps);
    m_renderer->draw(m_layout, sizeInDevicePixels(), devicePixelRatioF());
    if (m_frame && (!m_frame->isUnbounded || !m_frame->marks.empty())) {
        // Do not paint on the widget itself: during grab(), that would draw beneath the picture.
        QOpenGLPaintDevice device(sizeInDevicePixels());
        device.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&device);
        painter.setFont(font());
        drawPixelValues(painter);
        drawOverlay(painter, m_layout, m_frame->marks);
        drawMarks(painter, m_layout, m_hoverMarks);
    }
    Q_EMIT painted();
}

void Canvas::resizeEvent(QResizeEvent* event) {
    m_layout.setCanvasSize(size());
    QOpenGLWidget::resizeEvent(event);
    Q_EMIT viewChanged();
}

} // namespace warpscope
