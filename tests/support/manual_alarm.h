#pragma once

#include "app/work/picture_scheduler.h"

#include <utility>

namespace warpscope::test {

/// A clock that moves only when the test says so.
class ManualAlarm : public Alarm {
public:
    void set(std::chrono::milliseconds delay, std::function<void()> call) override {
        m_left = delay.count();
        m_call = std::move(call);
    }

    void advance(int milliseconds) {
        for (int tick = 0; tick < milliseconds; ++tick) {
            if (m_call && --m_left <= 0)
                std::exchange(m_call, {})();
        }
    }

private:
    std::int64_t m_left = 0;
    std::function<void()> m_call;
};

} // namespace warpscope::test
