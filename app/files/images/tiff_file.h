#pragma once

#include "app/files/images/image.h"

#include <QIODevice>

#include <memory>

struct tiff;

namespace warpscope {

/// Reads a TIFF's pages with libtiff, one at a time. It is not thread-safe.
class TiffFile {
public:
    /// `device` must be open.
    explicit TiffFile(std::unique_ptr<QIODevice> device);
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;
    ~TiffFile() = default;

    int pageCount() const {
        return m_stackedPages > 0 ? m_stackedPages : static_cast<int>(m_directories.size());
    }
    Image page(int number);

private:
    void findPages();
    void require(bool succeeded) const;
    void checkSupport() const;
    template <typename T = std::uint16_t>
    std::int64_t tag(std::uint32_t name) const;

    bool isAbsent(std::uint32_t block) const;
    int storedPlanes() const;
    /// H×W×C, as stored.
    Array samples() const;
    Array stackedSamples(int page) const;
    void readPlane(const Array& plane, std::uint16_t number) const;
    Image convertedToRgb() const;
    Image interpreted(const Array& samples) const;

    std::unique_ptr<QIODevice> m_device;
    /// libtiff's first error since the last page was chosen.
    QString m_error;
    std::unique_ptr<tiff, void (*)(tiff*)> m_tiff;
    std::vector<std::uint64_t> m_directories;
    /// ImageJ may write one directory, and all pages after its pixels.
    int m_stackedPages = 0;
    QStringList m_notes;
};

} // namespace warpscope
