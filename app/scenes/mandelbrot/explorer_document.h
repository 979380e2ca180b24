#pragma once

#include "app/files/locations/location.h"
#include "app/model/gradient.h"
#include "app/scenes/scene.h"
#include "compute/core/memo.h"
#include "compute/mandelbrot/survey.h"

namespace warpscope {

/// The explorer's document: the location that it started from, and what is kept as the view moves on.
class ExplorerDocument : public Document {
public:
    /// Without a file, it starts from the whole set.
    ExplorerDocument(const InputFile* input, const Settings& given);

    const Location& start() const { return m_start; }
    /// The window's are kept as it moves. A file gets new ones, so that it does not depend on the way there.
    std::shared_ptr<mandelbrot::ReferenceCache> referencesFor(Purpose purpose) const;
    mandelbrot::Survey survey(const Request& request, mandelbrot::ReferenceCache& references) const;
    mandelbrot::Survey survey(const Request& request) const {
        return survey(request, *referencesFor(request.purpose));
    }
    struct Colours {
        Stops stops;
        Array palette;
    };
    /// The same Array while the setting stays the same, so that it is read and uploaded once.
    Colours colours(const Settings& settings) const;

private:
    Location m_start;
    std::shared_ptr<mandelbrot::ReferenceCache> m_references = std::make_shared<mandelbrot::ReferenceCache>();
    Memo<QStringList, mandelbrot::Survey> m_survey;
    Memo<QString, Colours> m_colours;
};

} // namespace warpscope
