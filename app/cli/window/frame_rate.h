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

/// In every scene of a window that has just been shown, it redraws and pans while the panel times the job,
/// and then zooms and drags a slider, each for `duration`. With an `input`, it only redraws and pans that
/// file.
WindowRates measureWindow(MainWindow& window, const QString& input, Milliseconds duration,
                          const Stopwatch& sinceStart);

} // namespace warpscope
