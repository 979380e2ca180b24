#include "compute/core/upload_cache.h"

namespace warpscope {

Array UploadCache::onDevice(const Array& array) {
    if (array.isNull() || array.memory() == Memory::Device)
        return array;
    for (Entry& entry : m_entries) {
        if (entry.host.bytes() == array.bytes() && entry.host.byteCount() == array.byteCount()) {
            entry.used = true;
            return entry.device.reshaped(array.shape());
        }
    }
    Array device = allocateOnDevice(array.layout(), m_stream);
    copyAsync(array, device, m_stream);
    m_entries.push_back({array, device});
    return device;
}

void UploadCache::dropUnused() {
    std::erase_if(m_entries, [](const Entry& entry) { return !entry.used; });
    for (Entry& entry : m_entries)
        entry.used = false;
}

} // namespace warpscope
