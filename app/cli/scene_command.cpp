#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/scene_run.h"
#include "app/scenes/registry.h"

namespace warpscope {

int runScene(const QStringList& words, const Console& console) {
    std::vector<Parameter> options{
        backendOption(),
        {.key = "out",
         .help = QObject::tr("By extension: .npy or .txt holds the exact numbers, .png the picture. For "
                             "several inputs, a folder or a name in which {} stands for each input's"),
         .kind = Parameter::Kind::OutputFile},
        flagOption("json",
                   QObject::tr("Print the backend, the timings and the scene's figures as one JSON object"))};
    if (const Navigator* navigator = chooseScene(words).navigator()) {
        options[1].help += QObject::tr("; .%1 the view's settings").arg(navigator->extensions().join(", ."));
        options.push_back(flagOption("seek", QObject::tr("First move to the nearest minibrot")));
    }
    SceneArguments parsed = parseSceneArguments(words, options, "warpscope", INT_MAX);
    if (parsed.arguments.wantsHelp) {
        console.print(parsed.help);
        return 0;
    }
    if (isBatch(parsed))
        return runBatch(parsed, console);
    return exportAndReport(parsed.state, parsed.arguments.settings.text("out"), parsed.arguments, console);
}

// The unscramble scene's puzzle, under names of its own.
int runScramble(const QStringList& words, const Console& console) {
    const Scene& scene = sceneNamed("unscramble");
    const QMap<QString, QString> names{{"scramble", "seed"},
                                       {"puzzle-marker", "marker"},
                                       {"puzzle", "out"},
                                       {"along", "along"},
                                       {"page", "page"}};
    std::vector<Parameter> options{backendOption(), jsonOption()};
    for (Parameter parameter : scene.info().parameters) {
        parameter.key = names.value(parameter.key);
        if (parameter.key == u"seed")
            parameter = {.key = "seed",
                         .help = QObject::tr("Decides how far each row turns"),
                         .defaultValue = "1",
                         .range = {1, parameter.range.maximum}};
        if (parameter.key == u"out")
            parameter.help = QObject::tr("The puzzle, as .png or .npy");
        if (!parameter.key.isEmpty())
            options.push_back(parameter);
    }
    const Arguments arguments = parseArguments(words, options, 1);
    if (arguments.wantsHelp) {
        console.print(QObject::tr("Usage: warpscope scramble [IMAGE] --out F.png [OPTIONS]\n\n%1")
                          .arg(optionsHelp(options)));
        return 0;
    }
    SceneState state(scene);
    state.path = arguments.positional.value(0);
    for (const auto& [key, name] : names.asKeyValueRange())
        state.settings.apply({{key, arguments.settings.text(name)}});
    return exportAndReport(state, {}, arguments, console);
}

} // namespace warpscope
