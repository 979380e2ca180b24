#include "app/work/scene_state.h"

namespace warpscope {

void SceneState::load(const Effort& effort, const InputFile* alreadyRead) {
    if (alreadyRead || path.isEmpty()) {
        document = scene->open(alreadyRead, settings, effort);
        return;
    }
    const InputFile file = readInputFile(path);
    document = scene->open(&file, settings, effort);
}

std::shared_ptr<const Job> SceneState::plan(Purpose purpose, QSize canvas, const Effort& effort,
                                            bool isDraft) const {
    const auto makeJob = [&] { return scene->plan({document, settings, purpose, canvas, effort, isDraft}); };
    return path.isEmpty() ? makeJob() : naming(path, makeJob);
}

Workload SceneState::workloadOf(const Job& job) const {
    return job.workload().drivenBy(settings.text("variant").toStdString());
}

QStringList SceneState::notesOnVariant(const Job& job, Processor processor) const {
    const QString variant = settings.text("variant");
    if (variant == tunedVariant)
        return {};
    if (processor == Processor::Cpu)
        return {QObject::tr("%1 is a CUDA kernel, so the tuned CPU code did the work.").arg(variant)};
    const Variant driver = workloadOf(job).variants.back();
    if (driver.name != variant.toStdString())
        return {QObject::tr("This job has no %1 kernel, so the tuned one did the work.").arg(variant)};
    return {driver.isWrongOnPurpose
                ? QObject::tr("Computed by %1, which is wrong on purpose.").arg(variant)
                : QObject::tr("Computed by %1, a slow kernel of the ladder.").arg(variant)};
}

std::optional<Parameter::Effect> SceneState::effectOfChangeFrom(const SceneState& before) const {
    if (scene != before.scene || document != before.document)
        return Parameter::Effect::Reload;
    std::optional<Parameter::Effect> effect;
    for (const Parameter& parameter : scene->info().parameters) {
        if (settings.text(parameter.key) != before.settings.text(parameter.key))
            effect = std::max(effect.value_or(parameter.effect), parameter.effect);
    }
    return effect;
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
