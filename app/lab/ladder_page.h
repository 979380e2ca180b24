#pragma once

#include "app/lab/findings.h"
#include "app/work/scene_state.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace warpscope {

class SourceView;

/// A scene's variants, each with its time, its launches, its lesson and its source.
class LadderPage : public QWidget {
    Q_OBJECT

public:
    LadderPage();

    void showState(const SceneState& state);
    void showFindings(const Findings& live, const Findings& recorded);

Q_SIGNALS:
    void rungPicked(const warpscope::Changes& changes);

private:
    const Rung* currentRung() const;
    /// A rung that is another job has no share in this one's figures.
    bool isOfThisJob(const Rung& rung) const;
    void showRung();
    void showFigures();

    const Scene* m_scene = nullptr;
    Settings m_settings;
    Findings m_live;
    Findings m_recorded;
    QTreeWidget* m_rungs;
    QLabel* m_captions;
    QLabel* m_lesson;
    QLabel* m_facts;
    QLabel* m_file;
    SourceView* m_source;
};

} // namespace warpscope
