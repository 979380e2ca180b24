#pragma once

#include "app/model/frame.h"
#include "app/work/worker.h"
#include "compute/core/histogram.h"

#include <QImage>
#include <QObject>

namespace warpscope {

/// Analyses the frame on screen in the background. A request replaces any waiting one of the same kind.
class FrameAnalyser : public QObject {
    Q_OBJECT

public:
    void fillCloseUps(const std::shared_ptr<const Frame>& frame, std::vector<CloseUp> wanted);
    void countValues(const Picture& picture);
    /// The image is downsampled to a size that a clipboard can be expected to accept.
    void takeImage(const Picture& picture);

Q_SIGNALS:
    void closeUpsFilled(const std::vector<warpscope::CloseUp>& closeUps);
    void valuesCounted(const warpscope::Histogram& histogram, const warpscope::Picture& picture);
    void imageTaken(const QImage& image);
    void failed(const QString& message);

private:
    /// `work` returns what to do with its result on this object's thread.
    void run(Worker& worker, std::function<Reaction()> work);

    Worker m_enlarger;
    Worker m_counter;
    Worker m_copier;
};

} // namespace warpscope
