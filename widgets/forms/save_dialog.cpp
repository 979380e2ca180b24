#include "widgets/forms/save_dialog.h"

#include <QFileDialog>

namespace warpscope {

QFileDialog* makeSaveDialog(QWidget* parent, const QString& stem, const QStringList& extensions) {
    auto* dialog = new QFileDialog(parent, QObject::tr("Save"));
    QStringList filters;
    for (const QString& extension : extensions)
        filters << QString("%1 (*.%2)").arg(extension.toUpper(), extension);
    dialog->setNameFilters(filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(extensions.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, [=](const QString& filter) {
        dialog->setDefaultSuffix(extensions.value(filters.indexOf(filter)));
    });
    dialog->selectFile(stem + u'.' + extensions.front());
    return dialog;
}

QString askWhereToSave(QWidget* parent, const QString& stem, const QStringList& extensions) {
    const std::unique_ptr<QFileDialog> dialog(makeSaveDialog(parent, stem, extensions));
    return dialog->exec() == QDialog::Accepted ? dialog->selectedFiles().front() : QString();
}

} // namespace warpscope
