#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace warpscope {

/// Gives `parent`, if there is one, a `Box` layout of `parts`, each a widget or a layout. `stretched` takes
/// the spare room.
template <typename Box>
Box* layOut(QWidget* parent, std::initializer_list<QObject*> parts, const QObject* stretched = nullptr) {
    auto* box = new Box(parent);
    for (QObject* part : parts) {
        if (auto* widget = qobject_cast<QWidget*>(part))
            box->addWidget(widget, part == stretched);
        else
            box->addLayout(qobject_cast<QLayout*>(part), part == stretched);
    }
    return box;
}

} // namespace warpscope
