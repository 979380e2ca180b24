#include "app/scenes/mandelbrot/explorer_document.h"

#include "app/files/locations/location_file.h"
#include "app/scenes/common/palettes.h"
#include "app/scenes/mandelbrot/explorer_parameters.h"
#include "app/scenes/mandelbrot/location_settings.h"

namespace warpscope {

ExplorerDocument::ExplorerDocument(const InputFile* input, const Settings& given) {
    LocationChoice choice{given[keys::entry]};
    if (const std::optional<QSize> size = given[keys::size])
        choice.aspect = 1.0 * size->width() / size->height();
    if (!input && !choice.entry.isEmpty())
        refuse(QObject::tr("--entry picks from a Fractint .par, but no file is given"));
    if (input) {
        naming(input->path, [&] {
            m_start = readLocation(*input, choice);
            ownSettings = settingsOf(m_start);
        });
    }
}

std::shared_ptr<mandelbrot::ReferenceCache> ExplorerDocument::referencesFor(Purpose purpose) const {
    return purpose == Purpose::Window ? m_references : std::make_shared<mandelbrot::ReferenceCache>();
}

mandelbrot::Survey ExplorerDocument::survey(const Request& request,
                                            mandelbrot::ReferenceCache& references) const {
    const auto surveyWith = [&](const mandelbrot::SurveyOptions& options) {
        return mandelbrot::surveyView(placeIn(request.settings), options, references, request.context);
    };
    const std::optional<std::int64_t> limit = request.settings[keys::iterations];
    if (request.purpose == Purpose::Film)
        return surveyWith({limit});
    // A file is surveyed at the limit that it will carry, so that it reopens in the same colours.
    if (request.purpose != Purpose::Window)
        return surveyWith({limit ? *limit : surveyWith({}).limit});
    QStringList key;
    for (const QString& name : placeKeys)
        key << request.settings.text(name);
    return m_survey.get(key, [&] {
        return surveyWith({limit, m_survey.last().value_or(mandelbrot::Survey()).limit});
    });
}

ExplorerDocument::Colours ExplorerDocument::colours(const Settings& settings) const {
    return m_colours.get(settings[keys::palette], [&] {
        const Stops stops = cyclicStops(settings[keys::palette]);
        return Colours{stops, makePalette(sampleGradient(stops, true, 4096))};
    });
}

} // namespace warpscope
