#include "app/work/scene_state.h"

#include "app/kernels/kernel_job.h"
#include "app/kernels/source_file.h"
#include "app/scenes/common/display.h"
#include "app/scenes/common/text_input.h"
#include "compute/core/variant_ids.h"

namespace warpscope {
namespace {

QString noteOnVariant(const Scene& scene, const QString& id, const Workload& workload, Processor processor) {
    if (processor == Processor::Cpu)
        return QObject::tr("%1 is a CUDA kernel, so the tuned CPU code did the work.").arg(id) +
               (teachingKernelPath(scene, id).isEmpty()
                    ? QString()
                    : QObject::tr(" The workbench runs it without a GPU: --source %1.").arg(id));
    const Variant* kernel = workload.find(id.toStdString());
    if (!kernel)
        return QObject::tr("This job has no %1 kernel, so the tuned one did the work.").arg(id);
    return kernel->isWrongOnPurpose ? QObject::tr("Computed by %1, which is wrong on purpose.").arg(id)
                                    : QObject::tr("Computed by %1, a slower kernel from the ladder.").arg(id);
}

} // namespace

InputFile SceneState::readInput() const {
    if (scene->info().readsStreams && isStream(path))
        return {.path = path, .kind = FileKind::Stream};
    return (scene->info().readsNamedArrays ? readArrayFile : readInputFile)(path, encodingIn(settings));
}

void SceneState::load(const WorkContext& context, const InputFile* alreadyRead) {
    const std::optional<InputFile> file =
        alreadyRead || path.isEmpty() ? std::nullopt : std::optional(readInput());
    document = scene->open(file ? &*file : alreadyRead, settings, context);
    cache = std::make_shared<Cache>();
}

Changes SceneState::adoptOwnSettings(const Changes& given) {
    Changes own = document->ownSettings;
    own.removeIf([&](Changes::iterator setting) { return given.contains(setting.key()); });
    settings.apply(own);
    return own;
}

std::shared_ptr<const Job>
SceneState::plan(QSize canvas, const WorkContext& context,
                 const std::function<std::shared_ptr<const Job>(const Request&)>& planner) const {
    Request asked = request(canvas, context);
    const auto planOnce = [&]() -> std::shared_ptr<const Job> {
        if (kernel)
            return KernelJob::plan(*scene->part<KernelHost>(), *kernel, asked);
        return planner ? planner(asked) : scene->plan(asked);
    };
    const auto makeJob = [&] {
        try {
            return planOnce();
        } catch (const DeviceError&) {
            if (context.backend != Backend::Auto)
                throw;
            asked.context.backend = Backend::Cpu;
            return planOnce();
        }
    };
    return path.isEmpty() ? makeJob() : naming(path, makeJob);
}

Presentation SceneState::present(const Job& job, const Results& results, Processor processor) const {
    Presentation presentation = job.present(results, settings);
    if (kernel)
        job.part<KernelJob>()->colourThreads(presentation, settings, threadColouring);
    applyDisplay(presentation, settings);
    if (document->isText)
        offerEncodings(presentation.hints, settings);
    if (const QString variant = settings[variantKey]; variant != tunedGpuId && !kernel)
        presentation.notes << noteOnVariant(*scene, variant, job.workload(), processor);
    return presentation;
}

std::optional<Parameter::Effect> SceneState::effectOfChangeFrom(const SceneState& before) const {
    if (scene != before.scene || document != before.document)
        return Parameter::Effect::Reload;
    std::optional<Parameter::Effect> effect;
    if (threadColouring != before.threadColouring)
        effect = Parameter::Effect::Recolour;
    if (kernel != before.kernel)
        effect = Parameter::Effect::Recompute;
    for (const Parameter& parameter : scene->info().parameters) {
        if (settings.text(parameter.key) != before.settings.text(parameter.key))
            effect = std::max(effect.value_or(parameter.effect), parameter.effect);
    }
    return effect;
}

bool SceneState::namesAFile(const Parameter& parameter) const {
    const QString value = settings.text(parameter.key);
    return !value.isEmpty() && value != parameter.defaultValue && !parameter.choices.contains(value) &&
           (parameter.kind == Parameter::Kind::InputFile ||
            (parameter.kind == Parameter::Kind::Palette && !value.startsWith(u'#')));
}

QStringList SceneState::filesNamed() const {
    QStringList files = path.isEmpty() ? QStringList() : QStringList(path);
    for (const Parameter& parameter : scene->info().parameters) {
        if (namesAFile(parameter))
            files << settings.text(parameter.key);
    }
    return files;
}

QStringList SceneState::filesRead() const {
    QStringList files;
    for (const QString& name : filesNamed())
        files << ArrayReference::of(name).path;
    if (document && document->stream)
        files.removeAll(document->stream->path);
    return document ? files + document->linkedFiles : files;
}

Changes SceneState::resetForNewInput() const {
    Changes defaults;
    for (const Parameter& parameter : scene->info().parameters) {
        if (parameter.belongsToInput)
            defaults.insert(parameter.key, parameter.defaultValue);
    }
    return defaults;
}

} // namespace warpscope
