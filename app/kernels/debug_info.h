#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace warpscope {

/// What a compiled library says about its variables, and about the lines of one source file.
class DebugInfo {
public:
    struct Symbol {
        /// Without its scope.
        QString name;
        std::uint64_t value = 0;
        std::int64_t bytes = 0;
        bool isThreadLocal = false;
        bool isWritable = false;
    };

    DebugInfo() = default;
    DebugInfo(const QString& libraryPath, const QByteArray& sourceName);

    const std::vector<Symbol>& variables() const { return m_variables; }
    /// For code that is inlined from a header, the line of its call. 0 if it is not from the source file.
    int lineAt(std::uint64_t address) const;

private:
    struct Range {
        std::uint64_t start = 0;
        std::uint64_t end = 0;
        int line = 0;
    };
    struct Reader;

    std::vector<Symbol> m_variables;
    /// Inlined calls from the outermost inwards, and then the rows of the line table.
    std::vector<Range> m_ranges;
};

} // namespace warpscope
