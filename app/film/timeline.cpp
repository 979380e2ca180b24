#include "app/film/timeline.h"

namespace warpscope {

Timeline::Timeline(std::shared_ptr<const LoadedTour> tour, int framesPerSecond) : m_tour(std::move(tour)) {
    const auto add = [&](int step, double seconds, std::optional<Transition> move) {
        if (const std::int64_t frames = std::llround(seconds * framesPerSecond); frames > 0)
            m_shots.push_back({step, frameCount(), frameCount() + frames, std::move(move)});
    };
    for (int number = 0; number < m_tour->stepCount(); ++number) {
        const TourStep& step = m_tour->step(number);
        if (number > 0 && step.move > 0 && m_tour->state(number - 1).scene == step.view.scene)
            add(number, step.move,
                Transition(m_tour->state(number - 1), m_tour->step(number - 1).view.cameras,
                           m_tour->state(number), step.view.cameras, step.move));
        add(number, step.duration, {});
    }
}

const Timeline::Shot& Timeline::shotOf(std::int64_t frame) const {
    return *std::ranges::upper_bound(m_shots, frame, {}, &Shot::end);
}

double Timeline::secondsInto(const Shot& shot, std::int64_t frame) const {
    return static_cast<double>(frame + 1 - shot.first) / static_cast<double>(shot.end - shot.first) *
           m_tour->step(shot.step).move;
}

SceneState Timeline::stateAt(std::int64_t frame) const {
    const Shot& shot = shotOf(frame);
    return shot.move ? shot.move->stateAt(secondsInto(shot, frame)) : m_tour->state(shot.step);
}

Cameras Timeline::camerasAt(std::int64_t frame) const {
    const Shot& shot = shotOf(frame);
    return shot.move ? shot.move->camerasAt(secondsInto(shot, frame)) : m_tour->step(shot.step).view.cameras;
}

} // namespace warpscope
