#pragma once

#include "app/files/npy_file.h"
#include "app/model/chart.h"
#include "app/model/frame.h"
#include "app/model/parameter.h"
#include "app/scenes/work_context.h"
#include "compute/core/workload.h"

#include <QJsonValue>

namespace warpscope {

/// A workload's outputs, in host or device memory.
using Results = std::vector<Array>;

/// One of a scene's own findings, for the window and for --json.
struct Figure {
    QString key;
    /// A figure without one is for --json only.
    QString label;
    QJsonValue value;
    /// As people read it.
    QString text;

    static Figure count(const QString& key, const QString& label, std::int64_t value);
    static Figure shape(const QString& key, const QString& label, const Shape& value);
};

/// Value i lies at first + i · step.
Chart chartOf(const QString& title, const std::vector<double>& values, const QColor& colour, double first = 0,
              double step = 1);

/// Everything there is to show of a job's results.
struct Presentation {
    std::vector<Pane> panes;
    /// The one that is saved as the picture.
    int mainPane = 0;
    /// The one that the display settings are for.
    int adjustedPane = 0;
    /// A scene without an edge shows this picture like any other, so that its pixels can be enlarged.
    bool holdsStill = false;
    std::vector<Mark> marks;
    std::vector<Chart> charts;
    std::vector<Figure> figures;
    QString meterTitle;
    std::vector<Bar> meter;
    FormHints hints;
    /// Assumptions and warnings.
    QStringList notes;
    /// Why there is no answer, although there is something to look at. The command line fails with this.
    QString problem;
    /// What the command line must be told, to choose as the window has done by itself.
    Changes asInWindow;
    /// What to change a moment later, for a picture that moves.
    Changes next;
    /// In an endless frame, a point worth zooming into, measured as a Move's anchor is.
    std::optional<QPointF> lure;
};

/// What there is to say about one place in a pane.
struct Inspection {
    QString text;
    std::vector<Mark> marks;
    /// What a click there does.
    Changes onClick;
    /// A small picture for the canvas's corner, as rows × columns × RGBA bytes; or null.
    Array inset;
};

struct OutputKind {
    /// "out", or an output-file parameter's.
    QString key;
    QString extension;
};

/// Part of a picture pushed by hand.
struct Nudge {
    PanePoint point;
    /// In the pane's pixels.
    QPoint by;
    /// With all that follows it.
    bool onward = false;
};

/// A scene's work for one request. Any thread may use it, so it locks what complete() changes.
class Job {
public:
    explicit Job(Workload workload) : m_workload(std::move(workload)) {}
    virtual ~Job() = default;

    const Workload& workload() const { return m_workload; }
    /// All the work behind the picture, to be timed. It is more than workload() where complete() does the
    /// rest.
    virtual Workload wholeWorkload() const { return m_workload; }

    /// Whether present() has all that it needs, beside the workload's results.
    virtual bool isComplete() const { return true; }
    /// Does the rest, such as a whole volume. present() may be called at each of the effort's reports.
    virtual void complete(const WorkContext& /*context*/) const {}

    enum class Refinement { None, IfQuick, Always };
    /// Whether a draft should be followed by the finished picture.
    virtual Refinement refinement() const { return Refinement::None; }

    /// `settings` may differ from the request's in parameters whose effect is Recolour.
    virtual Presentation present(const Results& results, const Settings& settings) const = 0;

    /// The exact numbers in host memory: for "out", or for the output-file parameter of that key.
    virtual NpyArray numbers(const Results& results, const QString& key) const;

    /// Writes an output in a way of its own and returns true, or leaves it to numbers() and the main pane.
    virtual bool write(const Results& /*results*/, const OutputKind& /*kind*/, QIODevice& /*device*/,
                       const WorkContext& /*context*/) const {
        return false;
    }
    /// Whether write() computes more of "out" than the workload has.
    virtual bool streamsItsOutput() const { return false; }

    /// `point` lies inside its pane. May wait for the GPU.
    virtual Inspection inspect(const Results& results, const Settings& settings,
                               const PanePoint& point) const = 0;

    /// What dragging a Handle mark to `point` does. Must be quick.
    virtual Changes dragHandle(int /*handle*/, const PanePoint& /*point*/) const { return {}; }
    /// Must be quick too.
    virtual Changes nudge(const Settings& /*settings*/, const Nudge& /*nudge*/) const { return {}; }

private:
    Workload m_workload;
};

constexpr Key<QString> variantKey{"variant"};

/// The id of the kernel that the settings ask for.
inline std::string kernelIn(const Settings& settings) {
    return settings[variantKey].toStdString();
}

/// A pixel's place and samples, such as "x 4, y 7 · 12, 200, 31". May wait for the GPU.
QString pixelText(const Picture& picture, const PanePoint& point);

} // namespace warpscope
