#pragma once

#include "app/files/output_file.h"
#include "app/work/scene_state.h"
#include "app/work/workload_runner.h"

namespace warpscope {

struct ExportRequest {
    /// By extension: .png for the picture, .npy or .txt for the exact numbers, or one of a ViewCodec's. Empty
    /// to write nothing.
    QString path;
    WorkContext context;
    /// For a scene with CanvasFilling.
    QSize canvas{1920, 1080};
    /// Files to keep besides the scene's own inputs, such as the rest of a batch.
    QStringList otherInputs;
};

struct Exported {
    /// The results are in host memory. There are none if only the view's settings were saved.
    RunResult run;
    Presentation presentation;
    /// The time of the work before the workload, such as a reference orbit.
    Milliseconds planning{};
    /// The times of the whole job.
    StageTimes times;
    /// As in ExtraTimes.
    bool isOverlapped = false;
    Milliseconds writing{};
    int fileCount = 0;
    std::vector<Backup> backups;
    std::shared_ptr<const Job> job;
};

/// Throws InputError if an output cannot be written. Call it before any work is done.
void checkExportPaths(const SceneState& state, const QString& path);

/// Does a scene's job without a window, and writes the result and any output-file parameters.
Exported exportScene(const SceneState& state, const ExportRequest& request);

} // namespace warpscope
