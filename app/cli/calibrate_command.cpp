
#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/scene_run.h"
#include "app/scenes/fingerprint/fingerprint_parameters.h"
#include "app/scenes/fingerprint/fingerprint_scene.h"
#include "app/work/scene_state.h"

namespace warpscope {

// The fingerprint scene's calibration view, on the first mirror, under names of its own.
int runCalibrate(const QStringList& words, const Console& console) {
    const QMap<QString, QString> renamed{{"save-calibration", "out"}, {"save-dispersion", "dispersion-out"}};
    const QStringList kept =
        rawLayoutKeys + renamed.keys() + QStringList{"variable", "crop", "points", "opposite-sides"};
    std::vector<Parameter> options{
        backendOption(), flagOption("json", QObject::tr("Print the mirrors' widths as one JSON object"))};
    for (Parameter parameter : fingerprintScene().info().parameters) {
        if (kept.contains(parameter.key)) {
            parameter.key = renamed.value(parameter.key, parameter.key);
            options.push_back(parameter);
        }
    }
    const Arguments arguments = parseArguments(words, options, 2);
    if (arguments.wantsHelp) {
        console.print(QObject::tr("Usage: warpscope calibrate MIRROR_A MIRROR_B [OPTIONS]\n\n%1")
                          .arg(optionsHelp(options)));
        return 0;
    }
    if (arguments.positional.size() < 2)
        refuse(QObject::tr("calibrate needs two recordings of a mirror, at different depths"));

    SceneState state(fingerprintScene());
    state.path = arguments.positional[0];
    state.settings.apply({{"view", "calibration"},
                          {"background", "none"},
                          {"frame", "0"},
                          {"mirror-a", state.path},
                          {"mirror-b", arguments.positional[1]}});
    for (const QString& key : kept)
        state.settings.apply({{key, arguments.settings.text(renamed.value(key, key))}});
    return exportAndReport(state, {}, arguments, console);
}

} // namespace warpscope
