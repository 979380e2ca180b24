#pragma once

#include "app/film/timeline.h"
#include "app/work/workload_runner.h"

#include <future>

namespace warpscope {

/// Interpolates the frames of an unbounded scene from key frames: about one per octave of zoom, at twice the
/// width and height. Their iteration counts are recoloured for each frame, so colours change smoothly. On one
/// backend, a frame depends only on the timeline, not on which other frames were rendered.
class KeyFrameZoom {
public:
    /// Key frames are computed in advance, but not for frames from `endFrame` on.
    KeyFrameZoom(const Timeline& timeline, QSize size, std::int64_t endFrame, WorkContext context);
    ~KeyFrameZoom();

    /// Rows × columns × RGB bytes.
    Array frame(std::int64_t number);
    int keyFramesComputed() const { return m_keyFramesComputed; }

private:
    struct Key {
        SceneState state;
        std::shared_ptr<const Job> job;
        RunResult run;
    };

    /// Whether key frames at `first` and `last` cover all the frames between them.
    bool canSpan(std::int64_t first, std::int64_t last) const;
    void chooseKeys(const Timeline::Shot& shot);
    /// Starts the next few key frames from index `from` of m_keyNumbers, and drops the earlier ones.
    void workAhead(std::size_t from);
    Key computeKey(std::int64_t number) const;

    const Timeline& m_timeline;
    QSize m_size;
    std::int64_t m_endFrame;
    WorkContext m_context;
    std::stop_source m_abandon;
    std::stop_callback<std::function<void()>> m_forwardStop;
    WorkloadRunner m_runner;
    const Timeline::Shot* m_shot = nullptr;
    std::vector<std::int64_t> m_keyNumbers;
    std::map<std::int64_t, std::shared_future<Key>> m_keys;
    int m_keyFramesComputed = 0;
};

} // namespace warpscope
