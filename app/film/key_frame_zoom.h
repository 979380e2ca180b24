#pragma once

#include "app/film/timeline.h"
#include "app/work/workload_runner.h"

#include <future>

namespace warpscope {

/// Makes the frames of an endless scene from key frames, about one to an octave of zoom and twice as large
/// each way. Their counts are kept and coloured anew for each frame, so colours change as smoothly as the
/// view does. On one back end, a frame depends on the timeline alone, not on which others were made.
class KeyFrameZoom {
public:
    /// It works ahead, but not for frames from `endFrame` on.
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

    /// Whether frames `first` to `last` can be cut out of those two.
    bool canSpan(std::int64_t first, std::int64_t last) const;
    void chooseKeys(const Timeline::Shot& shot);
    /// Starts the next few keys from that place in the list, and forgets the earlier ones.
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
