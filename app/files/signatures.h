#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace warpscope {

/// A format that Warpscope knows by its first bytes, but does not read.
struct ForeignFormat {
    /// Such as "a gzip archive".
    QString description;
    /// What the user can do.
    QString cure;
    /// Plain samples may follow its header, so --offset can read them.
    bool mayHoldRawSamples = false;
};

std::optional<ForeignFormat> foreignFormatOf(const QByteArray& head);

} // namespace warpscope
