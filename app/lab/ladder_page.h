#pragma once

#include "app/lab/measurements.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace warpscope {

class SourceView;
class TimingProgress;

/// The variants of the job that is measured, each with its time, its launches, its lesson and its source. A
/// recording shares their rows only if it is of the same job.
class LadderPage : public QWidget {
    Q_OBJECT

public:
    LadderPage();

    /// Those of the job that the live findings are about.
    void setVariants(const std::vector<Variant>& variants) { m_variants = variants; }
    /// The id of the kernel that the settings ask for.
    void showKernel(const std::string& id);
    /// The live ones may be incomplete.
    void showMeasurements(const Measurements& live, const Measurements& recorded);

Q_SIGNALS:
    void kernelPicked(const QString& id);

private:
    struct Row {
        std::string id;
        QString title;
        /// It belongs to a recording of another job.
        bool isApart = false;

        bool operator==(const Row&) const = default;
    };

    bool recordingIsOfThisJob() const;
    std::vector<Row> rowsWanted() const;
    void listRows();
    void selectRow(const Row& like);
    const Row* currentRow() const;
    /// Null for a recorded one that the live job does not share.
    const Variant* variantOf(const Row& row) const;
    void showTimes();
    void showRow();

    std::vector<Variant> m_variants;
    std::string m_kernel;
    Measurements m_live;
    Measurements m_recorded;
    /// One for each of the tree's. A row without an id is a heading.
    std::vector<Row> m_rows;
    QTreeWidget* m_tree;
    QLabel* m_captions;
    TimingProgress* m_progress;
    QLabel* m_lesson;
    QLabel* m_facts;
    QLabel* m_file;
    SourceView* m_source;
    std::pair<std::string, std::string> m_shownSource;
};

} // namespace warpscope
