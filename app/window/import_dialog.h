#pragma once

#include "app/work/loading.h"
#include "app/work/worker.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace warpscope {

class ParameterForm;
class Plot;

/// Asks for the layout of a file that has no header, and previews the result.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `suggested` holds a guess at the layout. Its file has not been read yet.
    ImportDialog(const Loaded& suggested, QWidget* parent);

    /// The settings to open the file with, once the dialog is accepted.
    const Changes& changes() const { return m_changes; }

private:
    void requestPreview();
    void showPreview(const Importer::Preview& preview, const QImage& image);

    SceneState m_state;
    Changes m_changes;
    ParameterForm* m_form = nullptr;
    QLabel* m_picture;
    Plot* m_plot;
    QLabel* m_verdict;
    QPushButton* m_open = nullptr;
    Worker m_worker;
};

} // namespace warpscope
