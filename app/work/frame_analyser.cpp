#include "app/work/frame_analyser.h"

#include "widgets/painting/frame_painter.h"

namespace warpscope {

void FrameAnalyser::run(Worker& worker, std::function<Reaction()> work) {
    worker.follow(replyingTo(
        this, [work = std::move(work)](auto&) { return work(); },
        [this](const Failure& failure) { Q_EMIT failed(failure.message); }));
}

void FrameAnalyser::fillCloseUps(const std::shared_ptr<const Frame>& frame, std::vector<CloseUp> wanted) {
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

void FrameAnalyser::countValues(const Picture& picture) {
    run(m_counter, [=, this] {
        return [=, this, histogram = histogramOf(picture)] { Q_EMIT valuesCounted(histogram, picture); };
    });
}

void FrameAnalyser::takeImage(const Picture& picture) {
    constexpr int longestSide = 8192;
    run(m_copier, [=, this] {
        return [this, image = imageOf(colourPicture(picture.reducedTo(longestSide).onHost()))] {
            Q_EMIT imageTaken(image);
        };
    });
}

} // namespace warpscope
