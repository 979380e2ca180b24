#pragma once

#include "app/scenes/job.h"
#include "app/scenes/job_parts.h"
#include "app/scenes/mandelbrot/explorer_document.h"
#include "compute/mandelbrot/view.h"

namespace warpscope {

class ExplorerJob : public Job, public ZoomGuide {
    Q_DECLARE_TR_FUNCTIONS(ExplorerJob)

public:
    struct Plan {
        static Plan forWindow(const Request& request, int samples);
        static Plan forPicture(const Request& request);
        static Plan forNumbers(const Request& request);

        Plan(const Request& request, QSize pixels, int subpixels);
        /// Takes the iteration limit from the survey, and chooses the arithmetic.
        void chooseOptions(const mandelbrot::Survey& surveyed, const WorkContext& context);
        bool isPoster() const { return bandRows < size.height(); }
        Workload workloadFor(int firstRow, int rows, const Progress& progress) const;

        std::shared_ptr<const ExplorerDocument> document;
        std::shared_ptr<ExplorerCache> cache;
        Settings settings;
        mandelbrot::Place place;
        QSize size;
        /// Subpixels per pixel in each direction.
        int samples;
        /// The number of rows computed at once. Only a poster is split into several bands.
        int bandRows;
        std::shared_ptr<mandelbrot::ReferenceCache> references =
            std::make_shared<mandelbrot::ReferenceCache>();
        mandelbrot::EscapeOptions options;
        /// Empty when counts are exported with an explicit iteration limit.
        std::optional<mandelbrot::Survey> survey;
    };

    /// The antialias setting, with auto resolved.
    static int samplesFor(const Request& request);
    ExplorerJob(Plan plan, const Progress& progress);

    Workload wholeWorkload() const override;
    Presentation present(const Results& results, const Settings& settings) const override;
    Inspection inspect(const Results& results, const Settings& settings,
                       const PanePoint& point) const override;
    std::vector<Writer> writers(const Results& results) const override;
    std::optional<QPointF> zoomTarget() const override;

private:
    Picture pictureOf(const Results& results, const Settings& settings) const;
    Array pixelsOf(const Results& results) const;
    QByteArray pngComment() const;
    void writePoster(QIODevice& device, const WorkContext& context) const;
    QStringList notes() const;

    Plan m_plan;
};

/// Compares the pixel size with the spacing of floats and doubles at the view's centre, and shows which
/// arithmetic is in use: float, double, or perturbation in double-float or double.
void addPrecisionMeter(Presentation& presentation, const mandelbrot::Place& place, int height,
                       mandelbrot::Arithmetic arithmetic);

} // namespace warpscope
