#pragma once

#include <QRegularExpression>

namespace warpscope {

/// A key for natural sort order (2 before 10): each run of digits is padded with zeros.
inline QString naturalKey(const QString& name) {
    static const QRegularExpression run(R"(\d+|\D+)");
    QString key;
    for (const QRegularExpressionMatch& match : run.globalMatch(name))
        key += match.captured().front().isDigit() ? match.captured().rightJustified(24, u'0')
                                                  : match.captured().toLower();
    return key;
}

} // namespace warpscope
