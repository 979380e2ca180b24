#include "app/scenes/common/display.h"

#include "app/files/input_file.h"
#include "app/scenes/common/palettes.h"

#include <cfloat>

namespace warpscope {
namespace {

bool sharesScale(const Picture& first, const Picture& second) {
    return first.shading == second.shading && first.grid.channels == second.grid.channels &&
           first.range.low == second.range.low && first.range.high == second.range.high &&
           (first.shading != Shading::Ramp || first.palette.bytes() == second.palette.bytes());
}

// From the view's lowest iteration count to approximately its highest.
ValueRange rangeOf(const CountSpread& spread) {
    const auto low = static_cast<double>(spread.base);
    return {low, low + std::ceil(spread.typical * std::exp2(spread.quantiles[CountSpread::steps]))};
}

int channelOf(const Picture& picture, const Settings& settings) {
    const int channels = picture.grid.channels;
    const int chosen = static_cast<int>(settings[channelKey]) - 1;
    if (settings[channelKey] == Channel::Alpha)
        return channels % 2 == 0 ? channels - 1 : -1;
    return channels < 3 ? std::min(chosen, 0) : chosen;
}

// The pane to compare the main pane with in a wipe, or -1 if there is none.
int partnerOf(const Presentation& presentation) {
    const Pane& main = presentation.panes[presentation.mainPane];
    if (std::ranges::any_of(presentation.panes, [](const Pane& pane) { return pane.wipe.has_value(); }))
        return -1;
    for (int pane = 0; pane < std::ssize(presentation.panes); ++pane) {
        if (pane != presentation.mainPane && presentation.panes[pane].cameraGroup == main.cameraGroup)
            return pane;
    }
    return -1;
}

void arrangeAsWipe(Presentation& presentation, int first, int second, double divider) {
    for (int number = 0; number < std::ssize(presentation.panes); ++number) {
        presentation.panes[number].cell = {0, 0, 1, 1};
        presentation.panes[number].isHidden = number != first && number != second;
    }
    Pane& upper = presentation.panes[second];
    upper.wipe = divider;
    presentation.marks.push_back({second, QRectF(divider * upper.size().width(), 0, 0, upper.size().height()),
                                  Mark::Style::Handle, dividerHandle});
}

} // namespace

const std::vector<Parameter>& displayParameters() {
    static const std::vector<Parameter> all = [] {
        using enum Parameter::Kind;
        std::vector<Parameter> parameters{
            {.key = levelsKey,
             .label = QObject::tr("Levels"),
             .help = QObject::tr("The values at both ends of the colour map, in the picture's unit"),
             .range = {-DBL_MAX, DBL_MAX},
             .counts = {2},
             .separator = u':',
             .syntax = "LOW:HIGH"},
            {.key = colourMapKey,
             .label = QObject::tr("Colour map"),
             .help = QObject::tr("The colour map for a single channel; auto keeps the scene's colours"),
             .kind = Choice,
             .choices = QStringList("auto") + rampPaletteNames() + QStringList("difference")},
            {.key = channelKey,
             .label = QObject::tr("Channel"),
             .help = QObject::tr("Shows one channel of a colour picture")},
            {.key = paneKey,
             .label = QObject::tr("Pane"),
             .help = QObject::tr("The pane to adjust, counted from 0; panes on the same scale follow it"),
             .range = {0, 99},
             .slider = {{0, 0}}},
            {.key = arrangeKey,
             .label = QObject::tr("Compare"),
             .help = QObject::tr("Shows the result beside its input, or over it with a divider to drag")},
            {.key = dividerKey,
             .help = QObject::tr("The position of the wipe's divider, from 0 to 1"),
             .defaultValue = "0.5",
             .range = {0, 1}},
        };
        for (Parameter& parameter : parameters) {
            parameter.effect = Parameter::Effect::Recolour;
            parameter.belongsToInput = true;
        }
        return parameters;
    }();
    return all;
}

bool keepsOwnColours(const Settings& settings) {
    return !settings[levelsKey] && !settings[colourMapKey] && settings[channelKey] == Channel::All;
}

Picture displayed(const Picture& picture, const Settings& settings) {
    const int channel = channelOf(picture, settings);
    Picture shown = channel < 0 ? picture : picture.channel(channel);
    if (!settings[levelsKey] && !settings[colourMapKey])
        return shown;
    shown.opaque = picture.opaque > 0 ? picture.opaque : picture.range.high;
    if (picture.shading == Shading::Escape)
        shown.range = rangeOf(picture.look.spread);
    if (picture.shading == Shading::Indexed)
        shown.range = {0, static_cast<double>(picture.palette.extent(0) - 1)};
    if (const auto levels = settings[levelsKey])
        shown.range = {levels->front(), levels->back()};
    if (settings[levelsKey] && shown.range.low >= shown.range.high)
        refuse(QObject::tr("levels: expected LOW:HIGH with LOW below HIGH, not %1")
                   .arg(settings.text(levelsKey)));
    const bool needsRamp = picture.shading == Shading::Escape || picture.shading == Shading::Indexed;
    if (shown.grid.channels < 3 && (needsRamp || settings[colourMapKey])) {
        shown.shading = Shading::Ramp;
        shown.grid.channels = 1;
        shown.palette = paletteNamed(settings[colourMapKey].value_or("ember"));
    }
    return shown;
}

int adjustedPane(const Presentation& presentation, const Settings& settings) {
    return std::min(static_cast<int>(presentation.panes.size()) - 1,
                    settings[paneKey].value_or(presentation.mainPane));
}

void applyDisplay(Presentation& presentation, const Settings& settings) {
    const int adjusted = adjustedPane(presentation, settings);
    const Picture model = presentation.panes.at(adjusted).picture;
    if (model.values.isNull())
        return;
    for (Pane& pane : presentation.panes) {
        if (sharesScale(model, pane.picture))
            pane.picture = displayed(pane.picture, settings);
    }
    const Picture& shown = presentation.panes[adjusted].picture;
    if (shown.grid.channels >= 3 && settings[colourMapKey])
        presentation.notes << QObject::tr("A colour map needs a single channel; choose one.");

    FormHints& hints = presentation.hints;
    hints.resolved.insert(paneKey, QString::number(adjusted));
    hints.sliderEnds.insert(paneKey, static_cast<int>(presentation.panes.size()) - 1);
    if (shown.shading == Shading::Ramp || shown.shading == Shading::Channels)
        hints.resolved.insert(
            levelsKey, QString("%1:%2").arg(shown.range.low, 0, 'g', 5).arg(shown.range.high, 0, 'g', 5));
    if (model.grid.channels == 1)
        hints.hidden << channelKey;
    if (const int partner = partnerOf(presentation); partner < 0)
        hints.hidden << arrangeKey;
    else if (settings[arrangeKey] == Arrangement::Wipe)
        arrangeAsWipe(presentation, std::min(partner, presentation.mainPane),
                      std::max(partner, presentation.mainPane), settings[dividerKey]);
}

} // namespace warpscope
