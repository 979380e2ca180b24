#pragma once

#include <QFrame>

class QLabel;

namespace warpscope {

/// A message above the canvas that stays until it is dismissed or replaced. It never blocks the window.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    /// An empty message hides the banner.
    void setMessage(const QString& message);
    QString message() const;

private:
    QLabel* m_label;
};

} // namespace warpscope
