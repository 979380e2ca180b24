#pragma once

#include <mutex>
#include <optional>
#include <utility>

namespace warpscope {

/// Keeps the last result of some slow work, for as long as its key stays the same. Any thread may use it.
template <typename Key, typename Value>
class Memo {
public:
    template <typename Work>
    Value get(const Key& key, const Work& work) {
        std::unique_lock lock(m_mutex);
        if (m_last && m_last->first == key)
            return m_last->second;
        lock.unlock();
        Value value = work();
        lock.lock();
        m_last.emplace(key, value);
        return value;
    }

    /// The last result, whatever its key was.
    std::optional<Value> last() const {
        const std::scoped_lock lock(m_mutex);
        return m_last ? std::optional(m_last->second) : std::nullopt;
    }

private:
    mutable std::mutex m_mutex;
    std::optional<std::pair<Key, Value>> m_last;
};

} // namespace warpscope
