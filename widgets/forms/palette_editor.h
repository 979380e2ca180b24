#pragma once

#include "app/model/gradient.h"

#include <QDialog>

namespace warpscope {

/// A cyclic palette with a marker under each stop. A click or an arrow key picks one; dragging reorders them.
class StopStrip : public QWidget {
    Q_OBJECT

public:
    explicit StopStrip(Stops stops);

    const Stops& stops() const { return m_stops; }
    int current() const { return m_current; }
    void setStops(Stops stops, int current);

Q_SIGNALS:
    void edited();
    void picked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int count() const { return static_cast<int>(m_stops.size()); }
    int stopAt(double x) const;
    void pick(int stop);

    Stops m_stops;
    int m_current = 0;
};

/// Edits a cyclic palette, and reports each change at once.
class PaletteEditor : public QDialog {
    Q_OBJECT

public:
    PaletteEditor(const Stops& stops, QWidget* parent);

Q_SIGNALS:
    /// `stops` is in the format of stopsText().
    void edited(const QString& stops);
};

} // namespace warpscope
