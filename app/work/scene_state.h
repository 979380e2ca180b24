#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// All that the user has chosen in one scene.
struct SceneState {
    const Scene* scene = nullptr;
    /// Empty for the built-in sample.
    QString path;
    Settings settings;
    /// Null until it has been read.
    std::shared_ptr<const Document> document;

    explicit SceneState(const Scene& of) : scene(&of), settings(of.info().parameters) {}

    /// Reads `path`, unless it is already open. The caller applies the document's own settings.
    void load(const Effort& effort, const InputFile* alreadyRead = nullptr);

    /// Plans the job. A complaint names the input file.
    std::shared_ptr<const Job> plan(Purpose purpose, QSize canvas, const Effort& effort,
                                    bool isDraft = false) const;

    /// The job's workload, with the chosen kernel of its ladder.
    Workload workloadOf(const Job& job) const;
    /// What the user should know if that is not the tuned one; or nothing.
    QStringList notesOnVariant(const Job& job, Processor processor) const;

    /// The most that must be done again to get here from `before`; nothing for equal states.
    std::optional<Parameter::Effect> effectOfChangeFrom(const SceneState& before) const;

    /// The defaults of the parameters that belong to one input.
    Changes resetForNewInput() const;
};

} // namespace warpscope
