#include "app/cli/arguments.h"

#include "app/model/format.h"
#include "app/scenes/registry.h"
#include "compute/core/gpu.h"

#include <QCommandLineParser>

namespace warpscope {
namespace {

const QString builtInSample = "sample";

QString valueName(const Parameter& option) {
    switch (option.kind) {
    case Parameter::Kind::Flag:
        return {};
    case Parameter::Kind::Choice:
        return option.choices.join(u'|');
    case Parameter::Kind::Integer:
        return option.syntax.isEmpty() ? "N" : option.syntax;
    case Parameter::Kind::Real:
    case Parameter::Kind::Decimal:
        return option.syntax.isEmpty() ? "X" : option.syntax;
    default:
        return option.syntax.isEmpty() ? (option.choices + QStringList("FILE")).join(u'|') : option.syntax;
    }
}

QString usageOf(const SceneInfo& info, const QString& prefix) {
    const QString input = !info.inputFlag.isEmpty()  ? QString(" --%1 %2").arg(info.inputFlag, info.inputName)
                          : info.inputName.isEmpty() ? QString()
                                                     : QString(" [%1]").arg(info.inputName);
    return QString("%1 %2%3 [OPTIONS]").arg(prefix, info.command, input);
}

QString optionsHelp(const std::vector<Parameter>& options) {
    QStringList lines;
    for (const Parameter& option : options) {
        const bool hasDefault = option.kind != Parameter::Kind::Flag && !option.defaultValue.isEmpty();
        lines << "  " + QString("--%1 %2").arg(option.key, valueName(option)).trimmed()
              << "      " + (hasDefault ? QObject::tr("%1 (default %2)").arg(option.help, option.defaultValue)
                                        : option.help);
    }
    return lines.join(u'\n');
}

} // namespace

const Scene& chooseScene(const QStringList& words) {
    const QString command = words.value(0);
    for (const QString& word : words) {
        if (const Scene* scene = word.size() > 2 && word.startsWith("--")
                                     ? findScene(command, word.mid(2).section(u'=', 0, 0))
                                     : nullptr)
            return *scene;
    }
    return sceneNamed(command);
}

Arguments parseArguments(const QStringList& words, const std::vector<Parameter>& options, int mostPositional,
                         const QString& usage) {
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const Parameter& option : options)
        parser.addOption({option.key, option.help, valueName(option)});
    if (!parser.parse(QStringList("warpscope") + words))
        refuse(QObject::tr("%1 --help lists the options.").arg(parser.errorText()));

    Arguments arguments{{}, Settings(options), parser.positionalArguments()};
    if (arguments.positional.size() > mostPositional)
        refuse(QObject::tr("unexpected argument %1").arg(quoted(arguments.positional[mostPositional])));
    for (const Parameter& option : options) {
        if (!parser.isSet(option.key))
            continue;
        const QString text = option.kind == Parameter::Kind::Flag ? "true" : parser.value(option.key);
        if (text.isEmpty())
            refuse(QObject::tr("--%1: expected %2, not an empty value").arg(option.key, valueName(option)));
        arguments.given.insert(option.key, naming("--" + option.key, [&] { return option.checked(text); }));
    }
    if (arguments.positional.contains(QString()))
        refuse(QObject::tr("an argument is empty"));
    if (parser.isSet("help"))
        throw HelpRequest{QObject::tr("Usage: %1\n\n%2").arg(usage, optionsHelp(options))};
    arguments.settings.apply(arguments.given);
    return arguments;
}

Parameter backendOption() {
    return {.key = backendKey, .help = QObject::tr("auto prefers CUDA; cuda fails without a usable GPU")};
}

Parameter jsonOption() {
    return {.key = jsonKey, .help = QObject::tr("Print one JSON object")};
}

Backend chosenBackend(const Settings& settings) {
    if (settings[backendKey] == Backend::Cuda && !gpuUsable())
        throw DeviceError("--backend cuda: " + gpuProblem());
    return settings[backendKey];
}

SceneArguments parseSceneArguments(const QStringList& words, const std::vector<Parameter>& commandOptions,
                                   const QString& prefix, int mostInputs) {
    const Scene& scene = chooseScene(words);
    const SceneInfo& info = scene.info();
    std::vector<Parameter> options = info.parameters;
    const bool inputIsFlag = !info.inputFlag.isEmpty();
    if (inputIsFlag) {
        options.insert(
            options.begin(),
            {.key = info.inputFlag,
             .help = QObject::tr("A file, or %1 for the built-in input").arg(quoted(builtInSample)),
             .kind = Parameter::Kind::InputFile,
             .syntax = info.inputName});
    }
    options.insert(options.end(), commandOptions.begin(), commandOptions.end());

    QString usage = usageOf(info, prefix);
    for (const Scene* other : allScenes()) {
        if (other != &scene && other->info().command == info.command)
            usage += QObject::tr("\nSee also: %1").arg(usageOf(other->info(), prefix));
    }
    SceneArguments parsed{SceneState(scene),
                          parseArguments(words.mid(1), options, inputIsFlag ? 0 : mostInputs, usage)};
    const Changes& given = parsed.arguments.given;
    parsed.state.path = inputIsFlag ? given.value(info.inputFlag) : parsed.arguments.positional.value(0);
    if (inputIsFlag && parsed.state.path == builtInSample)
        parsed.state.path.clear();
    for (const Parameter& parameter : info.parameters) {
        if (given.contains(parameter.key))
            parsed.changes.insert(parameter.key, given.value(parameter.key));
    }
    parsed.state.settings.apply(parsed.changes);

    return parsed;
}

} // namespace warpscope
