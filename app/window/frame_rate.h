#pragma once

#include "compute/core/duration.h"

#include <QString>

#include <vector>

namespace warpscope {

class MainWindow;

struct GestureRate {
    QString scene;
    QString gesture;
    double framesPerSecond = 0;
    /// With the time spent handing frames to the display server left out.
    double ownFramesPerSecond = 0;
    /// That time, as a share of all.
    double presentShare = 0;
    /// Newly computed or recoloured pictures; panning an image needs none.
    double picturesPerSecond = 0;
    Milliseconds longestEventWait{};
};

struct WindowRates {
    /// From the start of the process.
    Milliseconds firstPicture{};
    std::vector<GestureRate> gestures;
};

/// Pans, zooms and drags a slider in every scene of a window that has just been shown, each for `duration`;
/// and redraws and pans while the panel times the job. With an `input`, it does only the last two, on that
/// file.
WindowRates measureWindow(MainWindow& window, const QString& input, Milliseconds duration,
                          const Stopwatch& sinceStart);

} // namespace warpscope
