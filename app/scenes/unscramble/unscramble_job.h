#pragma once

#include "app/scenes/job_parts.h"
#include "app/scenes/kernel_host.h"
#include "app/scenes/unscramble/row_puzzle.h"

#include <QCoreApplication>

namespace warpscope {

class UnscrambleJob : public Job, public Draggable {
    Q_DECLARE_TR_FUNCTIONS(UnscrambleJob)

public:
    explicit UnscrambleJob(const Request& request) : UnscrambleJob(planFor(request)) {}

    Presentation present(const Results& results, const Settings& settings) const override;
    std::vector<Writer> writers(const Results& results) const override;
    Inspection inspect(const Results& results, const Settings& settings,
                       const PanePoint& point) const override;
    Changes drag(const Settings& settings, const Drag& drag) const override;

    static KernelTask kernelTask(const Scene& scene, const Request& request);

private:
    struct Plan {
        std::shared_ptr<RowPuzzle> puzzle;
        Settings settings;
        bool isScrambledHere = false;
        /// Empty for an estimate.
        QString marker;
        int tolerance = 0;
        QStringList notes;
        Workload workload;
        /// Set if the workload only rotates rows: the starts that the search found, before and after nudging.
        std::optional<RowPuzzle::Starts> found;
        Array nudged;

        QString searchKey() const { return QString("%1 %2").arg(marker).arg(tolerance); }
    };

    static Plan planFor(const Request& request);
    static void chooseSearch(Plan& plan);
    explicit UnscrambleJob(Plan plan) : Job(plan.workload), m_plan(std::move(plan)) {}

    const Image& image() const { return m_plan.puzzle->image; }
    RowPuzzle::Starts startsIn(const Results& results) const;
    /// Each row's final rotation to the left, including nudges.
    std::vector<double> shiftsIn(const Results& results) const;
    Picture pictureOf(const Array& samples) const;
    Image upright(const Array& samples) const;
    /// Converts screen coordinates to puzzle coordinates, or back.
    QPointF turned(QPointF point) const { return m_plan.puzzle->isTransposed ? point.transposed() : point; }
    QString lineName() const { return m_plan.puzzle->isTransposed ? tr("column") : tr("row"); }
    void writeShiftsCsv(const Results& results, QIODevice& device) const;
    void describeMarker(Presentation& presentation, const Array& starts) const;
    void describeEstimate(Presentation& presentation, const Array& confidence) const;

    Plan m_plan;
};

} // namespace warpscope
