#include "app/scenes/common/lettering.h"

namespace warpscope {
namespace {

constexpr int letterPitch = 6;
constexpr std::string_view letters = "ACELOPRSW";
// clang-format off
constexpr std::string_view shapes[letterHeight] = {
    " ###   #### ##### #      ###  ####  ####   #### #   # ",
    "#   # #     #     #     #   # #   # #   # #     #   # ",
    "#   # #     #     #     #   # #   # #   # #     #   # ",
    "##### #     ####  #     #   # ####  ####   ###  # # # ",
    "#   # #     #     #     #   # #     # #       # # # # ",
    "#   # #     #     #     #   # #     #  #      # ## ## ",
    "#   #  #### ##### #####  ###  #     #   # ####  #   # ",
};
// clang-format on

} // namespace

int letteringWidth(std::string_view text) {
    return static_cast<int>(text.size()) * letterPitch - 1;
}

bool isInk(std::string_view text, int x, int y) {
    if (x < 0 || x >= letteringWidth(text) || y < 0 || y >= letterHeight)
        return false;
    const std::size_t letter = letters.find(text[x / letterPitch]);
    return letter != letters.npos && shapes[y][letter * letterPitch + x % letterPitch] == '#';
}

} // namespace warpscope
