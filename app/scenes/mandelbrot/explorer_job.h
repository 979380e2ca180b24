#pragma once

#include "app/scenes/mandelbrot/explorer_document.h"

namespace warpscope {

class ExplorerJob : public Job {
    Q_DECLARE_TR_FUNCTIONS(ExplorerJob)

public:
    explicit ExplorerJob(const Request& request);

    Workload wholeWorkload() const override;
    Refinement refinement() const override;
    Presentation present(const Results& results, const Settings& settings) const override;
    Inspection inspect(const Results& results, const Settings& settings,
                       const PanePoint& point) const override;
    bool write(const Results& results, const OutputKind& kind, QIODevice& device,
               const WorkContext& context) const override;

private:
    struct Plan {
        std::shared_ptr<const ExplorerDocument> document;
        Settings settings;
        Purpose purpose = Purpose::Window;
        mandelbrot::Place place;
        QSize size;
        /// A pixel, each way.
        int samples = 1;
        bool isDraft = false;
        std::shared_ptr<mandelbrot::ReferenceCache> references;
        mandelbrot::EscapeOptions options;
        /// Numbers with a given limit need none.
        std::optional<mandelbrot::Survey> survey;
        /// The rows computed at a time: all, but for a poster.
        int bandRows = 0;

        bool isPoster() const { return bandRows < size.height(); }
        Workload workloadFor(int firstRow, int rows, const Progress& progress) const;
    };

    static Plan planFor(const Request& request);
    ExplorerJob(Plan plan, const Progress& progress);

    Picture pictureOf(const Results& results, const Settings& settings) const;
    QByteArray pngComment() const;
    QStringList notes() const;

    Plan m_plan;
};

} // namespace warpscope
