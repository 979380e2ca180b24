#include "widgets/parameter_form.h"

#include "compute/core/error.h"
#include "widgets/decimal_text.h"
#include "widgets/palette_editor.h"
#include "widgets/save_dialog.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFocusEvent>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

#include <cmath>
#include <utility>

namespace warpscope {
namespace {

/// Laying out thousands of digits at each move would stall the window, so they show only while it has the
/// focus.
class Field : public QLineEdit {
public:
    Field() { setMaxLength(4 * mostDecimalDigits); }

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

QWidget* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return row;
}

} // namespace

ParameterForm::ParameterForm(const std::vector<Parameter>& parameters, QWidget* parent)
    : QWidget(parent), m_settings(parameters) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(6);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    QString group;
    for (const Parameter& parameter : parameters) {
        if (parameter.label.isEmpty())
            continue;
        m_groupOfKey.insert(parameter.key, parameter.group);
        if (std::exchange(group, parameter.group) != parameter.group)
            form->addRow(makeSectionHeading(group));
        QLabel* label = theme::makeLabel("muted", parameter.label);
        label->setWordWrap(false);
        QWidget* editor = makeEditor(parameter);
        editor->setAccessibleName(parameter.label);
        label->setToolTip(parameter.help);
        editor->setToolTip(parameter.help);
        form->addRow(label, editor);
        m_refreshers.emplace_back([=, this, key = parameter.key,
                                   isName = parameter.kind == Parameter::Kind::Name] {
            const bool visible = !m_hints.hides(key) && (!isName || m_hints.names.value(key).size() > 1) &&
                                 (group.isEmpty() || group == m_openGroup);
            if (visible != form->isRowVisible(editor))
                form->setRowVisible(editor, visible);
        });
    }
    refresh();
}

void ParameterForm::showSettings(const Settings& settings, const FormHints& hints) {
    if (!hints.featured.isEmpty() && hints.featured != m_hints.featured)
        m_openGroup = m_groupOfKey.value(hints.featured);
    m_settings = settings;
    m_hints = hints;
    refresh();
}

void ParameterForm::refresh() {
    for (const auto& refresher : m_refreshers)
        refresher();
}

void ParameterForm::submit(const Parameter& parameter, const QString& text) {
    try {
        const QString value = parameter.checked(text.isEmpty() ? parameter.defaultValue : text);
        if (value != m_settings.text(parameter.key)) {
            m_settings.apply({{parameter.key, value}});
            Q_EMIT edited({{parameter.key, value}});
        }
    } catch (const InputError& error) {
        Q_EMIT rejected(parameter.label + ": " + error.what());
    }
    refresh();
}

QWidget* ParameterForm::makeEditor(const Parameter& parameter) {
    if (parameter.kind == Parameter::Kind::Choice)
        return makeChoice(parameter);
    if (parameter.kind == Parameter::Kind::Flag)
        return makeFlag(parameter);
    if (parameter.kind == Parameter::Kind::InputFile)
        return parameter.choices.isEmpty() ? makeFilePicker(parameter) : makeChoiceOrFile(parameter);
    if (parameter.kind == Parameter::Kind::Name)
        return makeNamePicker(parameter);
    if (parameter.kind == Parameter::Kind::Palette)
        return makePalettePicker(parameter);
    if (parameter.kind == Parameter::Kind::OutputFile)
        return makeSaveButton(parameter);
    QWidget* field = makeLineEdit(parameter);
    if (!parameter.slider)
        return field;
    field->setFixedWidth(fontMetrics().horizontalAdvance("0000") + 20);
    return sideBySide({makeSlider(parameter), field});
}

QWidget* ParameterForm::makeChoice(const Parameter& parameter) {
    auto* box = new QComboBox;
    box->setObjectName(parameter.key);
    box->addItems(parameter.choices);
    connect(box, &QComboBox::textActivated, this,
            [=, this](const QString& text) { submit(parameter, text); });
    m_refreshers.emplace_back([=, this] { box->setCurrentText(m_settings.text(parameter.key)); });
    return box;
}

QWidget* ParameterForm::makeFlag(const Parameter& parameter) {
    auto* box = new QCheckBox;
    box->setObjectName(parameter.key);
    connect(box, &QCheckBox::clicked, this, [=, this](bool on) { submit(parameter, on ? "true" : "false"); });
    m_refreshers.emplace_back([=, this] { box->setChecked(m_settings.flag(parameter.key)); });
    return box;
}

QWidget* ParameterForm::makeFilePicker(const Parameter& parameter) {
    auto* name = new QLineEdit;
    name->setObjectName(parameter.key);
    name->setAccessibleName(parameter.label);
    name->setReadOnly(true);
    auto* browse = new QToolButton;
    browse->setText("…");
    browse->setAccessibleName(tr("Choose a file"));
    auto* clear = new QToolButton;
    clear->setText("×");
    clear->setAccessibleName(tr("Use no file"));
    connect(browse, &QToolButton::clicked, this, [=, this] {
        const QString path = QFileDialog::getOpenFileName(this, parameter.label);
        if (!path.isEmpty())
            submit(parameter, path);
    });
    connect(clear, &QToolButton::clicked, this, [=, this] { submit(parameter, {}); });
    m_refreshers.emplace_back([=, this] {
        const QString path = m_settings.text(parameter.key);
        name->setText(QFileInfo(path).fileName());
        name->setCursorPosition(0);
        name->setPlaceholderText(m_hints.resolved.value(parameter.key, tr("none")));
        clear->setVisible(!path.isEmpty());
    });
    return sideBySide({name, browse, clear});
}

QWidget* ParameterForm::makeChoiceOrFile(const Parameter& parameter) {
    auto* box = new QComboBox;
    box->setObjectName(parameter.key);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(parameter.choices + QStringList(tr("a file…")));
    const int last = box->count() - 1;
    connect(box, &QComboBox::activated, this, [=, this](int index) {
        const QString text =
            index < last ? box->itemText(index) : QFileDialog::getOpenFileName(this, parameter.label);
        submit(parameter, text.isEmpty() ? m_settings.text(parameter.key) : text);
    });
    m_refreshers.emplace_back([=, this] {
        const QString value = m_settings.text(parameter.key);
        const int index = static_cast<int>(parameter.choices.indexOf(value));
        const bool isOwnPalette = parameter.kind == Parameter::Kind::Palette && value.startsWith(u'#');
        box->setItemText(last, index >= 0     ? tr("a file…")
                               : isOwnPalette ? tr("custom")
                                              : QFileInfo(value).fileName());
        box->setCurrentIndex(index < 0 ? last : index);
    });
    return box;
}

QWidget* ParameterForm::makeNamePicker(const Parameter& parameter) {
    auto* box = static_cast<QComboBox*>(makeChoice(parameter));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_refreshers.emplace_back([=, this, listed = QStringList()]() mutable {
        if (const QStringList names = m_hints.names.value(parameter.key);
            std::exchange(listed, names) != names) {
            box->clear();
            box->addItems(names);
        }
        box->setCurrentText(m_hints.resolved.value(parameter.key));
    });
    return box;
}

QWidget* ParameterForm::makePalettePicker(const Parameter& parameter) {
    auto* edit = new QToolButton;
    edit->setObjectName(parameter.key);
    edit->setText(tr("Edit"));
    connect(edit, &QToolButton::clicked, this, [=, this] {
        const std::optional<Stops> stops = parseStops(m_hints.resolved.value(parameter.key));
        if (!stops)
            return;
        auto* editor = new PaletteEditor(*stops, this);
        editor->setAttribute(Qt::WA_DeleteOnClose);
        connect(editor, &PaletteEditor::edited, this,
                [=, this](const QString& text) { submit(parameter, text); });
        connect(editor, &QDialog::rejected, this,
                [=, this, before = m_settings.text(parameter.key)] { submit(parameter, before); });
        editor->open();
    });
    QWidget* choice = makeChoiceOrFile(parameter);
    choice->setAccessibleName(parameter.label);
    choice->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return sideBySide({choice, edit});
}

QWidget* ParameterForm::makeSaveButton(const Parameter& parameter) {
    auto* button = new QPushButton(tr("Save…"));
    button->setObjectName(parameter.key);
    connect(button, &QPushButton::clicked, this, [=, this] {
        const QString path = askWhereToSave(this, parameter.key.section(u'-', 1), parameter.choices);
        if (!path.isEmpty())
            Q_EMIT saveRequested(parameter.key, path);
    });
    return button;
}

// One section is open at a time, which keeps a long form on the screen.
QWidget* ParameterForm::makeSectionHeading(const QString& group) {
    auto* button = new QPushButton;
    button->setObjectName("section");
    button->setAccessibleName(group);
    connect(button, &QPushButton::clicked, this, [=, this] {
        m_openGroup = m_openGroup == group ? QString() : group;
        refresh();
    });
    m_refreshers.emplace_back([=, this] { button->setText((m_openGroup == group ? "▾  " : "▸  ") + group); });
    return button;
}

QWidget* ParameterForm::makeLineEdit(const Parameter& parameter) {
    auto* field = new Field;
    field->setObjectName(parameter.key);
    field->setAccessibleName(parameter.label);
    connect(field, &QLineEdit::editingFinished, this, [=, this] {
        if (field->isModified()) {
            field->setModified(false);
            submit(parameter, field->text());
        }
    });
    m_refreshers.emplace_back([=, this] {
        const QString resolved = m_hints.resolved.value(parameter.key);
        if (parameter.allowsAuto())
            field->setPlaceholderText(resolved.isEmpty() || parameter.slider ? tr("auto")
                                                                             : tr("auto: %1").arg(resolved));
        field->showValue(m_settings.isAuto(parameter.key) ? QString() : m_settings.text(parameter.key),
                         parameter.kind == Parameter::Kind::Decimal);
    });
    return field;
}

QWidget* ParameterForm::makeSlider(const Parameter& parameter) {
    const double ticksPerUnit = parameter.kind == Parameter::Kind::Real ? 100 : 1;
    const auto tickOf = [=](double value) { return static_cast<int>(std::lround(value * ticksPerUnit)); };
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(parameter.key);
    slider->setAccessibleName(parameter.label);
    connect(slider, &QSlider::valueChanged, this,
            [=, this](int tick) { submit(parameter, QString::number(tick / ticksPerUnit, 'g', 10)); });
    m_refreshers.emplace_back([=, this] {
        if (slider->isSliderDown())
            return;
        const QString& key = parameter.key;
        const QSignalBlocker blocker(slider);
        slider->setRange(tickOf(parameter.slider->minimum),
                         m_hints.sliderEnds.value(key, tickOf(parameter.slider->maximum)));
        slider->setPageStep(std::max(1, (slider->maximum() - slider->minimum()) / 10));
        slider->setValue(tickOf(m_settings.isAuto(key) ? m_hints.resolved.value(key).toDouble()
                                                       : m_settings.reals(key).front()));
    });
    return slider;
}

} // namespace warpscope
