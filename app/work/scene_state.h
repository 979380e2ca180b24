#pragma once

#include "app/kernels/user_kernel.h"
#include "app/scenes/job_parts.h"
#include "app/scenes/scene_parts.h"

namespace warpscope {

/// All that the user has chosen in one scene.
struct SceneState {
    const Scene* scene = nullptr;
    /// Empty for the built-in sample.
    QString path;
    Settings settings;
    /// Null until it has been read.
    std::shared_ptr<const Document> document;
    /// Belongs to the document: the two are replaced together.
    std::shared_ptr<Cache> cache;
    /// If set, this does the work, and the job is a KernelJob. The scene must be a KernelHost.
    std::optional<UserKernel> kernel;
    ThreadColouring threadColouring = ThreadColouring::Result;

    explicit SceneState(const Scene& of) : scene(&of), settings(of.info().parameters) {}

    /// Null unless the scene has that part, and offers it with these settings.
    template <typename T>
    const T* part() const {
        const T* found = scene->part<T>();
        return found && found->appliesTo(settings) ? found : nullptr;
    }

    InputFile readInput() const;
    /// Reads `path`, or uses `alreadyRead` if it is given.
    void load(const WorkContext& context, const InputFile* alreadyRead = nullptr);

    /// Applies and returns the document's own settings, except those that the user has `given`.
    Changes adoptOwnSettings(const Changes& given);
    Request request(QSize canvas, const WorkContext& context) const {
        return {document, cache, settings, canvas, context};
    }
    /// Uses Scene::plan(), or else `planner`. Errors name the input file.
    std::shared_ptr<const Job>
    plan(QSize canvas, const WorkContext& context,
         const std::function<std::shared_ptr<const Job>(const Request&)>& planner = {}) const;
    /// The job's presentation, with the display settings applied.
    Presentation present(const Job& job, const Results& results, Processor processor) const;
    /// The most costly effect among the changes since `before`. Empty if the states are equal.
    std::optional<Parameter::Effect> effectOfChangeFrom(const SceneState& before) const;

    bool namesAFile(const Parameter& parameter) const;
    /// The input, and the values of the parameters that name files. Each may end in an array's name.
    QStringList filesNamed() const;
    /// Every file or folder that the result depends on. A stream is neither.
    QStringList filesRead() const;
    /// The defaults of the parameters that have `belongsToInput` set.
    Changes resetForNewInput() const;
};

} // namespace warpscope
