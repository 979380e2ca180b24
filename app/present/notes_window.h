#pragma once

#include "app/tours/tour_player.h"

#include <QWidget>

class QLabel;

namespace warpscope {

/// A window for the presenter's own screen. It shows a clock, the step's notes and the next step.
class NotesWindow : public QWidget {
    Q_OBJECT

public:
    explicit NotesWindow(const TourPlayer& player);

private:
    void showStep();
    void showTime();

    const TourPlayer& m_player;
    QLabel* m_elapsed;
    QLabel* m_timeOfDay;
    QLabel* m_position;
    QLabel* m_caption;
    QLabel* m_notes;
    QLabel* m_next;
    Stopwatch m_sinceStart;
    QTimer m_tick;
};

} // namespace warpscope
