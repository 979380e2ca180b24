#pragma once

#include <QColor>
#include <QWidget>

namespace warpscope {

/// Draws one request of a warp: its lanes above, and below them the sectors or the banks that they touch.
class RequestView : public QWidget {
    Q_OBJECT

public:
    struct Lane {
        QColor colour;
        /// The first byte; nothing if the lane takes no part.
        std::optional<std::uint32_t> offset;
    };
    struct Request {
        std::vector<Lane> lanes;
        /// The bytes of each lane.
        int size = 0;
        bool isShared = false;
    };

    RequestView();

    void setRequest(Request request);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Each draws the memory into `area`, and returns where each lane's bytes are.
    std::vector<QRectF> drawSectors(QPainter& painter, const QRectF& area) const;
    std::vector<QRectF> drawBanks(QPainter& painter, const QRectF& area) const;

    Request m_request;
};

} // namespace warpscope
