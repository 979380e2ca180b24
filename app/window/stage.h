#pragma once

#include "app/work/pilot.h"

#include <QWidget>

class QLabel;

namespace warpscope {

class Banner;
class Canvas;
class Plot;

/// The canvas with the scene's plots under it, wired to a session.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(Session& session, Pilot& pilot);

    Canvas& canvas() const { return *m_canvas; }

    /// Stays until the user does something else, or dismisses it.
    void showMessage(const QString& message);
    void fit();
    /// Shows this in the picture's place, until it is given null.
    void cover(const std::shared_ptr<const Frame>& frame);

Q_SIGNALS:
    /// What lies under the cursor.
    void readoutChanged(const QString& text);

private:
    bool showsCurrentScene() const;
    void showPicture();
    void showCharts(const std::vector<Chart>& charts);
    void placePicture();
    void followCursor();
    void showInset(const Array& pixels);

    Session& m_session;
    Banner* m_message;
    Banner* m_problem;
    Canvas* m_canvas;
    QLabel* m_inset;
    QWidget* m_plotRow;
    std::vector<Plot*> m_plots;
    std::weak_ptr<const Document> m_fittedDocument;
    bool m_isCovered = false;
};

} // namespace warpscope
