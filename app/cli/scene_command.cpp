#include "app/cli/commands.h"
#include "app/cli/kernel_command.h"
#include "app/cli/scene_run.h"

namespace warpscope {

int runScene(const QStringList& words, const Console& console) {
    std::vector<Parameter> options{
        backendOption(),
        {.key = outKey,
         .help =
             QObject::tr("The output file. For several inputs, a folder, or a name in which {} stands for "
                         "the input's name. A .npy or .txt file holds the exact numbers; .png the picture"),
         .kind = Parameter::Kind::OutputFile},
        {.key = jsonKey,
         .help = QObject::tr("Print the backend, the timings and the scene's figures as one JSON object")}};
    const Scene& scene = chooseScene(words);
    if (const auto* codec = scene.part<ViewCodec>())
        options[1].help += QObject::tr("; .%1 the view's settings").arg(codec->viewExtensions().join(", ."));
    if (const auto* landmarks = scene.part<Landmarks>())
        options.push_back(
            {.key = seekKey,
             .help = QObject::tr("First move to the nearest %1").arg(landmarks->landmarkNoun().toLower())});
    std::ranges::copy(kernelOptions(scene, false), std::back_inserter(options));
    SceneArguments parsed = parseSceneArguments(words, options, "warpscope", INT_MAX);
    parsed.state.kernel = userKernelIn(parsed, console);
    if (parsed.state.kernel)
        return runKernelCommand(parsed, console);
    if (isBatch(parsed))
        return runBatch(parsed, console);
    return exportAndReport(parsed.state, parsed.arguments.settings[outKey], parsed.arguments, console);
}

int runSceneCommand(const Scene& scene, const SceneCommand& command, const QStringList& words,
                    const Console& console) {
    const auto flagOf = [&](const Parameter& option) { return command.flags.value(option.key, option.key); };
    std::vector<Parameter> options{backendOption(), jsonOption()};
    for (const Parameter& option : command.options)
        options.emplace_back(option).key = flagOf(option);
    const Arguments arguments =
        parseArguments(words, options, command.mostInputs,
                       QObject::tr("warpscope %1 %2 [OPTIONS]").arg(command.name, command.arguments));
    SceneState state(scene);
    state.path = arguments.positional.value(0);
    if (command.fixedSettings)
        state.settings.apply(command.fixedSettings(arguments.positional));
    for (const Parameter& option : command.options)
        state.settings.apply({{option.key, arguments.settings.text(flagOf(option))}});
    return exportAndReport(state, {}, arguments, console);
}

} // namespace warpscope
