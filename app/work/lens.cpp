#include "app/work/lens.h"

#include "app/work/failure.h"
#include "app/work/post.h"
#include "widgets/frame_painter.h"
#include "widgets/picture_image.h"

namespace warpscope {

void Lens::run(Worker& worker, std::function<std::function<void()>()> work) {
    worker.follow([this, work = std::move(work)](const std::stop_token& stop) {
        try {
            post(this, stop, work());
        } catch (...) {
            post(this, stop, [this, failure = Failure::current()] { Q_EMIT failed(failure.message); });
        }
    });
}

void Lens::fillCloseUps(const std::shared_ptr<const Frame>& frame, std::vector<CloseUp> wanted) {
    if (wanted.empty()) {
        m_enlarger.cancel();
        Q_EMIT closeUpsFilled({});
        return;
    }
    run(m_enlarger, [this, frame, closeUps = std::move(wanted)]() mutable {
        for (CloseUp& closeUp : closeUps)
            fillCloseUp(closeUp, frame->panes[closeUp.pane].picture);
        return [this, closeUps] { Q_EMIT closeUpsFilled(closeUps); };
    });
}

void Lens::countValues(const Picture& picture) {
    run(m_counter, [=, this] {
        return [=, this, histogram = histogramOf(picture)] { Q_EMIT valuesCounted(histogram, picture); };
    });
}

void Lens::takeImage(const Picture& picture) {
    constexpr int longestSide = 8192;
    run(m_copier, [=, this] {
        return [this, image = imageOf(colourPicture(picture.reducedTo(longestSide).onHost()))] {
            Q_EMIT imageTaken(image);
        };
    });
}

} // namespace warpscope
