#pragma once

#include "app/work/camera_animator.h"
#include "app/work/frame_analyser.h"

#include <QWidget>

class QLabel;

namespace warpscope {

class Banner;
class Canvas;
class CaptionBand;
class Inspector;
class Plot;

/// The canvas with the scene's plots under it, wired to a session.
class SceneView : public QWidget {
    Q_OBJECT

public:
    SceneView(Session& session, CameraAnimator& animator);

    Canvas& canvas() const { return *m_canvas; }

    /// Stays until the user does something else, or dismisses it.
    void showMessage(const QString& message);
    void fit();
    /// For the session's state, whose picture may be still to come.
    void showCameras(const Cameras& cameras);
    /// With a caption in place of the plots, and larger titles.
    void setPresenting(bool presenting);
    CaptionBand& captionBand() const { return *m_caption; }
    Inspector& inspector() const { return *m_inspector; }
    /// Puts the main pane on the clipboard, a moment later.
    void copyPicture();
    /// Shows this in the picture's place, until it is given null.
    void cover(const std::shared_ptr<const Frame>& frame);

Q_SIGNALS:
    /// What lies under the cursor.
    void readoutChanged(const QString& text);
    void pictureCopied(QSize size);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void drag(const Drag& drag);
    bool showsCurrentScene() const;
    void connectCanvas(CameraAnimator& animator);
    void showPicture();
    void showCharts(const std::vector<Chart>& charts);
    void placePicture();
    void followCursor();
    void showInset(const Array& pixels);

    Session& m_session;
    FrameAnalyser m_analyser;
    Banner* m_message;
    Banner* m_problem;
    Canvas* m_canvas;
    QLabel* m_inset;
    QWidget* m_plotRow;
    Inspector* m_inspector;
    CaptionBand* m_caption;
    bool m_isPresenting = false;
    bool m_inspectorWasShown = false;
    /// What the next input starts with.
    Cameras m_comingCameras;
    std::vector<Plot*> m_plots;
    /// The scene and input that the view was last fitted to. Reading a file again keeps the view.
    std::pair<const Scene*, QString> m_fittedInput;
    bool m_isCovered = false;
};

} // namespace warpscope
