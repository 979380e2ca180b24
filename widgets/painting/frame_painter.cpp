#include "widgets/painting/frame_painter.h"

#include "app/model/colours.h"
#include "widgets/painting/pane_overlay.h"

#include <QPainter>

namespace warpscope {
namespace {

// Enlarged pixels stay square. Reduced pixels are averaged, which QPainter's own smoothing does not do.
void drawPixels(QPainter& painter, const QRectF& area, const Array& pixels) {
    QImage image = imageOf(pixels);
    const bool isReduced = area.width() < image.width() || area.height() < image.height();
    if (isReduced)
        image = image.scaled(area.size().toSize().boundedTo(image.size()).expandedTo({1, 1}),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, area.width() < 3 * image.width());
    painter.drawImage(area, image);
}

} // namespace

void fillCloseUp(CloseUp& closeUp, const Picture& picture) {
    const PixelArea& area = closeUp.area;
    closeUp.values = picture.excerpt(area);
    if (picture.shading != Shading::Escape) {
        closeUp.pixels = colourPicture(closeUp.values);
        return;
    }
    // An excerpt loses the escape-time colouring settings, so colour whole rows and then crop them.
    const Picture band{colourPicture(picture.rows(area.top, area.height).onHost()),
                       PixelGrid::interleaved(picture.grid.width, area.height, 4)};
    closeUp.pixels = band.excerpt({area.left, 0, area.width, area.height}).values;
}

QImage paintFrame(const Frame& frame, const Cameras& cameras, QSize size, double textScale) {
    PaneLayout layout;
    layout.setFrame(frame);
    layout.setCanvasSize(size);
    layout.setCameras(cameras);
    layout.setTextScale(textScale);
    QImage image(size, QImage::Format_RGB32);
    image.fill(theme::canvas);
    QPainter painter(&image);
    for (int number = 0; number < layout.paneCount(); ++number) {
        const PaneLayout::Box box = layout.box(number);
        QRectF shown = box.visible();
        shown.setLeft(std::max(shown.left(), box.wipeEdge()));
        if (shown.isEmpty())
            continue;
        painter.setClipRect(shown);
        painter.fillRect(shown, theme::line);
        drawPixels(painter, box.picture, frame.textures[number].pixels);
        if (std::optional<CloseUp> closeUp = layout.closeUpOf(number, frame.textures[number].size(), 1)) {
            fillCloseUp(*closeUp, frame.panes[number].picture);
            if (closeUp->addsDetail)
                drawPixels(painter, box.toCanvas(closeUp->bounds()), closeUp->pixels);
            if (closeUp->showsValues)
                drawValues(painter, layout, *closeUp);
        }
    }
    painter.setClipping(false);
    drawOverlay(painter, layout, frame.marks);
    return image;
}

} // namespace warpscope
