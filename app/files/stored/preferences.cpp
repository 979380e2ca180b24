#include "app/files/stored/preferences.h"

#include "app/files/output_file.h"
#include "app/files/stored/json_file.h"
#include "compute/core/error.h"

#include <QJsonArray>

namespace warpscope {
namespace {

constexpr int preferencesVersion = 1;

QString preferencesPath() {
    return configPath("settings.json");
}

} // namespace

Preferences Preferences::read() {
    const QJsonObject file = readVersionedJson(preferencesPath(), preferencesVersion);
    return {file["recent_files"].toVariant().toStringList(), file["theme"] == "light",
            file["reload_files"].toBool(true)};
}

void Preferences::update(const std::function<void(Preferences&)>& change) {
    Preferences preferences;
    try {
        preferences = read();
    } catch (const InputError&) {
        setAside(preferencesPath());
    }
    change(preferences);
    writeVersionedJson(preferencesPath(), preferencesVersion,
                       {{"recent_files", QJsonArray::fromStringList(preferences.recentFiles)},
                        {"theme", preferences.lightTheme ? "light" : "dark"},
                        {"reload_files", preferences.reloadsFiles}});
}

} // namespace warpscope
