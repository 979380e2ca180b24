#pragma once

#include "app/model/decimal_text.h"

#include <QFocusEvent>
#include <QLineEdit>

namespace warpscope {

/// A line edit that shortens long decimals unless it has the focus. Laying out thousands of digits on every
/// view change would stall the window.
class ValueField : public QLineEdit {
public:
    ValueField() { setMaxLength(4 * mostDecimalDigits); }

    void showValue(const QString& value, bool isDecimal) {
        m_value = value;
        m_isDecimal = isDecimal;
        refresh(hasFocus());
    }

protected:
    void focusInEvent(QFocusEvent* event) override {
        refresh(true);
        QLineEdit::focusInEvent(event);
    }

    void focusOutEvent(QFocusEvent* event) override {
        QLineEdit::focusOutEvent(event);
        refresh(event->reason() == Qt::PopupFocusReason);
    }

private:
    void refresh(bool whole) {
        const QString shown = whole || !m_isDecimal ? m_value : abridgedDecimal(m_value, 7);
        if (!isModified() && text() != shown) {
            setText(shown);
            setCursorPosition(0);
        }
    }

    QString m_value;
    bool m_isDecimal = false;
};

} // namespace warpscope
