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

    /// Reads `path`, unless it is already open.
    void load(const WorkContext& context, const InputFile* alreadyRead = nullptr);

    /// Applies and returns the document's own settings, but for those that the user has `given`.
    Changes adoptOwnSettings(const Changes& given);
    /// Plans the job. A complaint names the input file.
    std::shared_ptr<const Job> plan(Purpose purpose, QSize canvas, const WorkContext& context,
                                    bool isDraft = false) const;

    /// The job's presentation, with the display settings applied.
    Presentation present(const Job& job, const Results& results, Processor processor) const;
    /// The most that must be done again to get here from `before`; nothing for equal states.
    std::optional<Parameter::Effect> effectOfChangeFrom(const SceneState& before) const;

    /// Whether that parameter's value is the name of a file to read.
    bool namesAFile(const Parameter& parameter) const;
    /// The input, and the files that parameters name.
    QStringList filesRead() const;
    /// The defaults of the parameters that belong to one input.
    Changes resetForNewInput() const;
};

} // namespace warpscope
