#include "app/work/loading.h"

#include "app/scenes/registry.h"

namespace warpscope {
namespace {

Loaded load(SceneState state, const QString& path, const Changes& wanted, const InputFile* dropped,
            const WorkContext& context) {
    const bool isNewInput = path != state.path || dropped;
    const auto causesReload = [&](const Parameter& parameter) {
        return parameter.effect == Parameter::Effect::Reload && wanted.contains(parameter.key);
    };
    Changes changes = isNewInput ? state.resetForNewInput() : Changes();
    changes.insert(wanted);
    state.path = path;
    state.settings.apply(changes);
    const Importer* importer = dropped ? state.scene->part<Importer>() : nullptr;
    if (const std::optional<Changes> guess =
            importer ? importer->suggest(*dropped, state.settings) : std::nullopt) {
        changes.insert(*guess);
        state.settings.apply(*guess);
        return {std::move(state), changes, true};
    }
    const Changes ownBefore = state.document ? state.document->ownSettings : Changes();
    const std::optional<InputFile> stream =
        !isNewInput && state.document ? state.document->stream : std::nullopt;
    state.load(context, stream ? &*stream : dropped);
    // Do not apply the file's own settings again if only a palette was added: that would reset the view.
    if (isNewInput || ownBefore != state.document->ownSettings ||
        std::ranges::any_of(state.scene->info().parameters, causesReload))
        changes.insert(state.adoptOwnSettings(wanted));
    return {std::move(state), changes};
}

} // namespace

Loaded loadInput(SceneState state, const QString& path, const Changes& changes, const WorkContext& context) {
    return load(std::move(state), path, changes, nullptr, context);
}

Loaded loadFiles(const SceneStates& states, const Scene* preferred, const QStringList& paths,
                 const WorkContext& context) {
    const Scene* scene = nullptr;
    std::optional<InputFile> input;
    Changes changes;
    for (const QString& path : paths) {
        InputFile file = readInputFile(path);
        const Destination destination = destinationOf(file, scene ? scene : preferred);
        const bool placeIsTaken =
            destination.parameter.isEmpty() ? input.has_value() : changes.contains(destination.parameter);
        if (scene && (destination.scene != scene || placeIsTaken))
            refuse(QObject::tr("%1 cannot be shown together with %2; open one at a time")
                       .arg(path, paths.front()));
        scene = destination.scene;
        if (destination.parameter.isEmpty())
            input = std::move(file);
        else
            changes.insert(destination.parameter, path);
    }
    const SceneState& state = states.at(scene);
    return load(state, input ? input->path : state.path, changes, input ? &*input : nullptr, context);
}

TourKind tourKindOf(const InputFile& file) {
    static const QRegularExpression heading(R"(^\h*\[(\[\h*step\h*\]|\h*view\h*)\])",
                                            QRegularExpression::MultilineOption |
                                                QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match =
        heading.match(file.kind == FileKind::Text ? file.firstLines().string() : QString());
    return !match.hasMatch()                    ? TourKind::None
           : match.captured(1).startsWith(u'[') ? TourKind::Tour
                                                : TourKind::View;
}

} // namespace warpscope
