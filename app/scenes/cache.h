#pragma once

#include "compute/core/memo.h"

#include <map>
#include <memory>
#include <typeindex>

namespace warpscope {

/// What a scene keeps from one job to the next. SceneState owns it, and replaces it whenever the input is
/// read, so its Memos need only the settings as their keys. It is thread-safe.
class Cache {
public:
    /// The one object of that type, made at first use.
    template <typename T>
    std::shared_ptr<T> of() {
        const std::scoped_lock lock(m_mutex);
        std::shared_ptr<void>& entry = m_entries[typeid(T)];
        if (!entry)
            entry = std::make_shared<T>();
        return std::static_pointer_cast<T>(entry);
    }

private:
    std::mutex m_mutex;
    std::map<std::type_index, std::shared_ptr<void>> m_entries;
};

} // namespace warpscope
