#include "app/scenes/mandelbrot/explorer_document.h"

#include "app/files/locations/location_file.h"
#include "app/scenes/common/palettes.h"
#include "app/scenes/mandelbrot/explorer_parameters.h"

namespace warpscope {

ExplorerDocument::ExplorerDocument(const InputFile* input, const Settings& given) {
    windowChoices = {keys::antialias.to(windowSamples)};
    LocationChoice choice{given[keys::entry]};
    if (const std::optional<QSize> size = given[keys::size])
        choice.aspect = 1.0 * size->width() / size->height();
    if (!input && !choice.entry.isEmpty())
        refuse(QObject::tr("--entry picks from a Fractint .par, but no file is given"));
    if (input) {
        naming(input->path, [&] {
            start = readLocation(*input, choice);
            ownSettings = settingsOf(start);
            isText = input->kind == FileKind::Text && input->text().encoding != u"UTF-8";
        });
    }
}

mandelbrot::Survey surveyForFile(const Request& request, mandelbrot::ReferenceCache& references) {
    const auto surveyAt = [&](std::optional<std::int64_t> limit) {
        return mandelbrot::surveyView(placeIn(request.settings), {limit}, references, request.context);
    };
    const std::optional<std::int64_t> limit = request.settings[keys::iterations];
    return surveyAt(limit ? *limit : surveyAt({}).limit);
}

mandelbrot::Survey ExplorerCache::survey(const Request& request) {
    const Settings& settings = request.settings;
    return m_survey.get(settings.subset(explorerPlaceKeys), [&] {
        const std::int64_t lastLimit = m_survey.last().value_or(mandelbrot::Survey()).limit;
        return mandelbrot::surveyView(placeIn(settings), {settings[keys::iterations], lastLimit}, *references,
                                      request.context);
    });
}

ExplorerCache::Colours ExplorerCache::colours(const Settings& settings) {
    return m_colours.get(settings[keys::palette], [&] {
        const Stops stops = cyclicStops(settings[keys::palette]);
        return Colours{stops, makePalette(sampleGradient(stops, true, 4096))};
    });
}

} // namespace warpscope
