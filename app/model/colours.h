#pragma once

#include <QColor>

// The colours of the dark theme. Pictures, captions and reports always use them.
namespace warpscope::theme {

inline constexpr QColor canvas(0x0b, 0x0d, 0x12);
inline constexpr QColor panel(0x14, 0x17, 0x1f);
inline constexpr QColor field(0x1e, 0x23, 0x2e);
inline constexpr QColor line(0x2b, 0x31, 0x40);
inline constexpr QColor text(0xe6, 0xe9, 0xf0);
inline constexpr QColor muted(0x96, 0x9f, 0xb3);
inline constexpr QColor accent(0x5a, 0xb0, 0xff);
inline constexpr QColor good(0x5f, 0xd9, 0x9a);
inline constexpr QColor warning(0xff, 0xc2, 0x57);
inline constexpr QColor bad(0xff, 0x7a, 0x7a);
inline constexpr QColor violet(0xb7, 0x9b, 0xff);

} // namespace warpscope::theme
