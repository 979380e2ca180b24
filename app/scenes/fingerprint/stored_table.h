#pragma once

#include "compute/fingerprint/fingerprint.h"

#include <QStringList>

namespace warpscope {

/// The numbers of a calibration file, with the line length and crop that they apply to.
class StoredTable {
public:
    StoredTable(std::vector<double> entries, int samples, fingerprint::Crop crop);

    void setCrop(fingerprint::Crop crop) { m_crop = crop; }
    double highest() const { return m_high; }

    bool couldBePositions() const;
    /// "index", "position" or "wavelength". `declared` is what its file suggests, or empty.
    QString likelyKind(const QString& declared) const;
    /// `points` is 0 for the table's own length. Throws InputError if the numbers cannot be of that kind.
    std::vector<double> indexTable(const QString& kind, int points, bool oneBased, QStringList& notes) const;

private:
    int size() const { return static_cast<int>(m_entries.size()); }
    std::vector<double> positions(bool fromWavelengths) const;
    void checkIndices(const std::vector<double>& table, QStringList& notes) const;

    std::vector<double> m_entries;
    double m_low;
    double m_high;
    int m_samples;
    fingerprint::Crop m_crop;
};

} // namespace warpscope
