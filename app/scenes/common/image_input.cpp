#include "app/scenes/common/image_input.h"

namespace warpscope {

Parameter pageParameter() {
    return {.key = pageKey,
            .label = QObject::tr("Page"),
            .help = QObject::tr("The page of a TIFF to open, counted from 0"),
            .range = {0, 1 << 20},
            .slider = {{0, 0}},
            .effect = Parameter::Effect::Reload,
            .belongsToInput = true};
}

void describePages(Presentation& presentation, int pageCount, const Settings& settings) {
    presentation.hints.sliderEnds.insert(pageKey, pageCount - 1);
    presentation.figures.push_back(Figure::count("pages", {}, pageCount));
    if (pageCount > 1 && !settings[pageKey])
        presentation.notes
            << QObject::tr("This is the first of %1 pages; the page setting picks another.").arg(pageCount);
}

} // namespace warpscope
