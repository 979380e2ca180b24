#pragma once

#include "compute/core/array.h"

#include <QString>

#include <map>

// Writes files as other programs do, through their own libraries.
namespace warpscope::test {

void writeZip(const QString& path, const std::map<QByteArray, QByteArray>& members);

struct TiffStorage {
    bool bigEndian = false;
    bool planar = false;
    bool tiled = false;
    bool isBig = false;
    /// By number. They replace the tags that follow from the samples.
    std::map<std::uint32_t, int> tags;
    QByteArray description;
};

/// Each page is H×W×C. With a BitsPerSample tag below the type's size, the samples are packed.
void writeTiff(const QString& path, const std::vector<Array>& pages, const TiffStorage& storage = {});

} // namespace warpscope::test
