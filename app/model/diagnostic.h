#pragma once

#include <QString>

namespace warpscope {

/// A message about a line of source code.
struct Diagnostic {
    enum class Severity { Error, Warning };

    Severity severity = Severity::Error;
    /// From 1.
    int line = 1;
    QString message;

    bool operator==(const Diagnostic&) const = default;
};

} // namespace warpscope
