#include "app/files/stored/tour_kind.h"

#include "app/files/text_encoding.h"

#include <QRegularExpression>

namespace warpscope {

TourKind tourKindOf(const InputFile& file) {
    static const QRegularExpression heading(R"(^\h*\[(\[\h*step\h*\]|\h*view\h*)\])",
                                            QRegularExpression::MultilineOption |
                                                QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match =
        heading.match(file.kind == FileKind::Text ? decodedText(file.head) : QString());
    return !match.hasMatch()                    ? TourKind::None
           : match.captured(1).startsWith(u'[') ? TourKind::Tour
                                                : TourKind::View;
}

} // namespace warpscope
