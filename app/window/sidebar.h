#pragma once

#include "app/work/scene_state.h"

#include <QFrame>

class QLabel;
class QListWidget;
class QPushButton;
class QVBoxLayout;

namespace warpscope {

class BarList;
class ListingDialog;
class ParameterForm;

/// The scene list, the current scene's form, and its results.
class Sidebar : public QFrame {
    Q_OBJECT

public:
    Sidebar();

    /// `presentation` is null while the picture on screen is another scene's.
    void showState(const SceneState& state, const Presentation* presentation);

Q_SIGNALS:
    void sceneChosen(const warpscope::Scene& scene);
    void edited(const warpscope::Changes& changes);
    void rejected(const QString& message);
    void saveRequested(const QString& key, const QString& path);

private:
    void showScene(const Scene& scene);
    void showFindings(const Presentation& presentation);

    const Scene* m_scene = nullptr;
    QListWidget* m_list;
    QLabel* m_summary;
    QVBoxLayout* m_formPlace;
    ParameterForm* m_form = nullptr;
    QLabel* m_findingsHeading;
    QLabel* m_figureNames;
    QLabel* m_figureValues;
    BarList* m_meter;
    QLabel* m_notes;
    QPushButton* m_showListings;
    ListingDialog* m_listings;
};

} // namespace warpscope
