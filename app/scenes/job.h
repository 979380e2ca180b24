#pragma once

#include "app/files/npy_file.h"
#include "app/model/chart.h"
#include "app/model/frame.h"
#include "app/model/listing.h"
#include "app/model/parameter.h"
#include "app/scenes/work_context.h"
#include "compute/core/workload.h"

#include <QJsonValue>

namespace warpscope {

/// A workload's outputs, in host or device memory.
using Results = std::vector<Array>;

/// One of a scene's own results, for the window and for --json.
struct Figure {
    QString key;
    /// A figure without a label is for --json only.
    QString label;
    QJsonValue value;
    /// The value, formatted for display.
    QString text;

    static Figure count(const QString& key, const QString& label, std::int64_t value);
    static Figure shape(const QString& key, const QString& label, const Shape& value);
};

/// Value i lies at first + i · step.
Chart chartOf(const QString& title, const std::vector<double>& values, const QColor& colour, double first = 0,
              double step = 1);

/// Bars under the figures, such as the precision of a view.
struct Meter {
    QString title;
    std::vector<Bar> bars;
};

/// What the window shows of a job's results, and the command line prints.
struct Presentation {
    std::vector<Pane> panes;
    /// The pane that is saved as the picture.
    int mainPane = 0;
    std::vector<Mark> marks;
    std::vector<Chart> charts;
    std::vector<Figure> figures;
    Meter meter;
    /// While a stream runs, the timing panel shows this in place of its own measurements.
    Meter liveTiming;
    FormHints hints;
    /// What was read from the input, in detail.
    std::vector<Listing> listings;
    /// Assumptions and warnings.
    QStringList notes;
    /// Why there is no answer, although there is a picture. The command line fails with this message.
    QString problem;
};

/// Describes one point in a pane, for hovering and clicking.
struct Inspection {
    QString text;
    std::vector<Mark> marks;
    /// What a click there does.
    Changes onClick;
    /// A small picture for the canvas's corner, as rows × columns × RGBA bytes; or null.
    Array inset;
};

/// The main output. Other outputs are parameters of the kind OutputFile.
constexpr Key<QString> outKey{"out"};

/// Writes one of a job's outputs.
struct Writer {
    QString key;
    QStringList extensions;
    /// The first argument is one of `extensions`.
    std::function<void(const QString&, QIODevice&, const WorkContext&)> write;
    /// It computes more than the workload did, such as the other frames of a volume.
    bool computesMore = false;

    /// For .npy and .txt.
    static Writer ofNumbers(const QString& key, std::function<NpyArray()> numbers);
    static Writer ofPng(const QString& key, std::function<void(QIODevice&)> write);
};

/// The base of an optional part of a Scene or a Job.
struct Part {
    virtual ~Part() = default;

    /// A scene may offer a part in only some of its views. SceneState::part() asks this.
    virtual bool appliesTo(const Settings& /*settings*/) const { return true; }
};

struct HasParts {
    virtual ~HasParts() = default;

    /// Null if this object does not derive from that part.
    template <std::derived_from<Part> T>
    const T* part() const {
        return dynamic_cast<const T*>(this);
    }
};

/// A scene's work for one request. Any thread may use it. It may also derive from the parts in job_parts.h.
class Job : public HasParts {
public:
    explicit Job(Workload workload) : m_workload(std::move(workload)) {}

    /// Its outputs are the `results` below.
    const Workload& workload() const { return m_workload; }
    /// The workload to time: all the work behind the picture, even if workload() is only its first step.
    virtual Workload wholeWorkload() const { return m_workload; }

    /// `settings` may differ from the request's in parameters whose effect is Recolour.
    virtual Presentation present(const Results& results, const Settings& settings) const = 0;
    /// `point` lies inside its pane. May wait for the GPU.
    virtual Inspection inspect(const Results& results, const Settings& settings,
                               const PanePoint& point) const = 0;
    /// The first writer that fits an output is used; a PNG without one shows the main pane. By default the
    /// numbers are the first result. `results` are in host memory, and outlive the writers.
    virtual std::vector<Writer> writers(const Results& results) const;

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
