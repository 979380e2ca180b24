#pragma once

#include "app/scenes/scene.h"
#include "compute/workbench/problem.h"

namespace warpscope {

/// A scene's job, as a user's kernel does it.
struct KernelTask {
    /// Shows an array as a pane. The picture's values are all of the array, or whole planes of it.
    using PaneMaker = std::function<Pane(const Array&, const Settings&)>;

    workbench::Problem problem;
    /// For the first input, if there is one.
    PaneMaker inputPane;
    /// For an array like the workload's first output.
    PaneMaker outputPane;
    /// Arranges that array as the scene saves it.
    std::function<Array(const Array&)> arrange = std::identity();
    /// Figures, hints, and notes such as how the input was converted. It has no panes.
    Presentation basics;
};

/// The scene takes a user's kernel: see --source.
struct KernelHost : Part {
    virtual workbench::Signature signature() const = 0;
    /// Settings that a user's kernel implies, although they are not the defaults.
    virtual Changes impliedSettings() const { return {}; }
    /// Throws InputError, naming the option, for settings that the signature cannot express.
    virtual KernelTask kernelTask(const Request& request) const = 0;
};

/// Throws InputError, saying that a user's kernel cannot do what this option asks.
[[noreturn]] void refuseForKernel(const QString& key, const QString& reason);
/// The same, if any of these settings differs from its default.
void requireDefaults(const Settings& settings, const Scene& scene, const QStringList& keys,
                     const QString& reason);

} // namespace warpscope
