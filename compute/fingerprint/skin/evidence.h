#pragma once

#include "compute/fingerprint/skin/layer_paths.h"

// A path crosses every column, even in noise. These stages decide where it is skin.
namespace warpscope::fingerprint {

struct JudgeColumns {
    static constexpr const char* name = "judge columns";

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame) {
        ColumnState* states = frame.columnStates;
        Team::forEach(frame.columns, [&](int column) { measureContrast(frame, column); });
        Team::forEach(frame.columns, [&](int column) { weighEvidence(frame, column); });
        const int skin = Team::sum(frame.columns, [&](int column) { return states[column].hasSkin ? 1 : 0; });
        const int withJunction = Team::sum(frame.columns, [&](int column) {
            return states[column].hasSkin && states[column].junctionEvidence >= 1 ? 1 : 0;
        });
        const int thin = Team::sum(frame.columns, [&](int column) {
            const int junction = states[column].junction;
            const ColumnLevels levels(frame, column, 2);
            const float sides =
                levels.mean(junction - 12, junction - 2) + levels.mean(junction, junction + 4);
            return states[column].hasSkin && 2 * levels.mean(junction + 8, junction + 16) < sides - 1 ? 1 : 0;
        });
        Team::forEach(1, [&](int) {
            frame.state->junctionIsThin = 3 * thin > 2 * skin;
            // Noise passes in a few columns now and then.
            frame.state->hasSkin = skin >= greater(frame.columns / 12, lesser(frame.columns, 4 * radius));
            frame.state->hasJunction = 4 * withJunction >= skin;
        });
    }

private:
    static constexpr int radius = 8;

    WARPSCOPE_HD static void measureContrast(const SearchFrame& frame, int column) {
        ColumnState& state = frame.columnStates[column];
        const int surface = state.surface;
        const int junction = state.junction;
        const bool hasGlass = frame.state->glassFaces > 0;
        const int glass = hasGlass ? glassBinAt(frame, lowerFace(frame), column) : 0;
        state.touchesGlass = hasGlass && surface <= glass + 2 * glassHalfWidth;
        const bool junctionIsGlass =
            hasGlass && junction >= glass - 16 && junction <= glass + 2 * glassHalfWidth;
        // What is as flat as a streak is no evidence, unless a glass has flattened it.
        const ColumnLevels levels(frame, column, state.touchesGlass ? 2 : 4);
        const float air = levels.mean(surface - 28, surface - 8);
        state.surfaceContrast = (levels.mean(surface - 1, surface + 2) - air) *
                                (state.touchesGlass ? contactAt(frame, column) : 1);
        const bool canBeJunction = junction < frame.depths && !junctionIsGlass;
        state.junctionRise =
            canBeJunction ? levels.mean(junction, junction + 6) - levels.mean(junction - 12, junction - 2)
                          : 0;
        state.junctionContrast =
            canBeJunction ? greater(state.junctionRise, levels.mean(junction, junction + 16) - air) : 0;
    }

    WARPSCOPE_HD static void weighEvidence(const SearchFrame& frame, int column) {
        ColumnState& state = frame.columnStates[column];
        // Noise falls with the number of lines averaged. Dense lines share their speckle, so few of them
        // count.
        const int averaged = lesser(column + radius + 1, frame.columns) - greater(column - radius, 0);
        const float noise = sqrtf(static_cast<float>(2 * radius + 1) /
                                  static_cast<float>(averaged * lesser(frame.linesPerColumn, 2)));
        state.surfaceEvidence =
            meanAround(frame, column, radius, [](const ColumnState& one) { return one.surfaceContrast; }) /
            (1.6F * noise);
        state.junctionEvidence =
            meanAround(frame, column, radius, [](const ColumnState& one) { return one.junctionContrast; }) /
            (0.9F * noise);
        // Bare glass is as bright as skin, so there the junction must show too. A clear junction is enough.
        state.hasSkin = state.junctionEvidence >= 1.5F ||
                        (state.surfaceEvidence >= 1 && (!state.touchesGlass || state.junctionEvidence >= 1));
    }
};

/// Skin with hardly any relief is as smooth as glass. It gives itself away: under the supposed glass there is
/// a second line, or tissue, but no junction beneath that.
struct ReconsiderGlass {
    static constexpr const char* name = "reconsider glass";

    template <typename Team>
    WARPSCOPE_HD static void run(const SearchFrame& frame) {
        const bool wasSkin =
            frame.state->glassFaces > 0 && !showsJunction<Team>(frame) &&
            (frame.state->glassFaces == 2 ? showsTissue<Team>(frame) : showsSecondLine<Team>(frame));
        // A barrier, because the others must have read the faces before they change.
        Team::forEach(0, [](int) {});
        Team::forEach(1, [&](int) {
            frame.state->searchesAgain = wasSkin;
            frame.state->glassFaces = wasSkin ? 0 : frame.state->glassFaces;
        });
    }

private:
    template <typename Team>
    WARPSCOPE_HD static bool showsJunction(const SearchFrame& frame) {
        const float least = frame.linesPerColumn > 1 ? 0.8F : 1.1F;
        return 8 * Team::sum(frame.columns,
                             [&](int column) {
                                 return meanAround(frame, column, 16,
                                                   [](const ColumnState& one) { return one.junctionRise; }) >
                                                least
                                            ? 1
                                            : 0;
                             }) >=
               frame.columns;
    }

    template <typename Team>
    WARPSCOPE_HD static bool showsSecondLine(const SearchFrame& frame) {
        return 2 * Team::sum(frame.columns,
                             [&](int column) {
                                 return frame.columnStates[column].hasSkin &&
                                                !frame.columnStates[column].touchesGlass
                                            ? 1
                                            : 0;
                             }) >=
               frame.columns;
    }

    // Between the two faces, or under them.
    template <typename Team>
    WARPSCOPE_HD static bool showsTissue(const SearchFrame& frame) {
        const int lower = lowerFace(frame);
        return Team::sum(frame.sampledColumns, [&](int sample) {
                   const int column = sample * frame.sampleStep;
                   const ColumnLevels levels(frame, column, 0);
                   const int top = glassBinAt(frame, 1 - lower, column);
                   const int bottom = glassBinAt(frame, lower, column);
                   const float inside = levels.mean(top + 8, top + 20) + levels.mean(bottom + 8, bottom + 20);
                   return int{scoreOf(inside - 2 * levels.mean(top - 20, top - 8))};
               }) > frame.sampledColumns * scoreOf(0.5F);
    }
};

/// Runs a stage only in a frame that is searched again.
template <typename Stage>
struct Again {
    static constexpr const char* name = Stage::name;

    template <typename Team, typename... Arguments>
    WARPSCOPE_HD static void run(const SearchFrame& frame, Arguments... arguments) {
        if (frame.state->searchesAgain)
            Stage::template run<Team>(frame, arguments...);
    }
};

} // namespace warpscope::fingerprint
