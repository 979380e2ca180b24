#include "app/cli/translation.h"

#include "app/scenes/registry.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

namespace warpscope {
namespace {

QStringList translationFolders() {
    return QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "warpscope/translations",
                                     QStandardPaths::LocateDirectory);
}

} // namespace

void installTranslation() {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (std::ranges::any_of(translationFolders(), [&](const QString& folder) {
            return translator->load(QLocale(), "warpscope", "_", folder);
        }))
        QCoreApplication::installTranslator(translator);
}

void translateScenes() {
    if (translationFolders().isEmpty())
        return;
    int count = 0;
    const QCoreApplication passing(count, nullptr);
    installTranslation();
    allScenes();
}

} // namespace warpscope
