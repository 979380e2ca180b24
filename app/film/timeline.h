#pragma once

#include "app/tours/loaded_tour.h"

namespace warpscope {

/// Maps a film's frame numbers to the steps of a tour.
class Timeline {
public:
    /// The frames of one step's move, or of the still picture that follows it.
    struct Shot {
        int step = 0;
        std::int64_t first = 0;
        std::int64_t end = 0;
        std::optional<Transition> move;
    };

    Timeline(std::shared_ptr<const LoadedTour> tour, int framesPerSecond);

    const LoadedTour& tour() const { return *m_tour; }
    std::int64_t frameCount() const { return m_shots.empty() ? 0 : m_shots.back().end; }
    const Shot& shotOf(std::int64_t frame) const;
    /// The last frame of a move shows exactly the step's view.
    SceneState stateAt(std::int64_t frame) const;
    Cameras camerasAt(std::int64_t frame) const;

private:
    double secondsInto(const Shot& shot, std::int64_t frame) const;

    std::shared_ptr<const LoadedTour> m_tour;
    std::vector<Shot> m_shots;
};

} // namespace warpscope
