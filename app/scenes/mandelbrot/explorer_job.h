#pragma once

#include "app/scenes/job.h"
#include "compute/mandelbrot/mandelbrot.h"

namespace warpscope {

class ExplorerJob : public Job {
    Q_DECLARE_TR_FUNCTIONS(ExplorerJob)

public:
    ExplorerJob(const mandelbrot::View& view, const mandelbrot::EscapeOptions& options);

    Presentation present(const Results& results, const Settings& settings) const override;
    Inspection inspect(const Results& results, const Settings& settings,
                       const PanePoint& point) const override;

private:
    void addPrecisionMeter(Presentation& presentation) const;

    mandelbrot::View m_view;
    mandelbrot::EscapeOptions m_options;
};

} // namespace warpscope
