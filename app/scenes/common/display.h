#pragma once

#include "app/scenes/job.h"

// The display settings that every scene has: levels, colour map, channel and wipe.

namespace warpscope {

enum class Channel { All, Red, Green, Blue, Alpha };
enum class Arrangement { SideBySide, Wipe };

constexpr Key<std::optional<std::vector<double>>> levelsKey{"levels"};
constexpr Key<std::optional<QString>> colourMapKey{"colour-map"};
constexpr Key<Channel> channelKey{"channel", "all red green blue alpha"};
constexpr Key<std::optional<int>> paneKey{"pane"};
constexpr Key<Arrangement> arrangeKey{"arrange", "side-by-side wipe"};
constexpr Key<double> dividerKey{"divider"};

const std::vector<Parameter>& displayParameters();

/// Whether the picture keeps the colours that its scene gave it.
bool keepsOwnColours(const Settings& settings);

/// `picture` with the chosen channel, levels and colour map.
Picture displayed(const Picture& picture, const Settings& settings);

/// The index of the pane that the display settings apply to.
int adjustedPane(const Presentation& presentation, const Settings& settings);

/// Adjusts the chosen pane and those on the same scale, and arranges the panes.
void applyDisplay(Presentation& presentation, const Settings& settings);

/// The handle id of the divider between the two sides of a wipe.
inline constexpr int dividerHandle = -1;

} // namespace warpscope
