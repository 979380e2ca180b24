#pragma once

#include "compute/fingerprint/bscan.h"
#include "compute/fingerprint/skin/layers.h"
#include "compute/fingerprint/voxels/voxel_grid.h"

#include <memory>
#include <optional>

// Takes a volume through the pipeline a frame at a time, so that its size does not matter.
namespace warpscope::fingerprint {

struct Volume {
    /// Lines × samples, uint16 or float32.
    Layout frame;
    int frames = 0;
    /// Fills an array of that layout. Many threads call it at once. An InputError spoils only that frame.
    std::function<void(int, const Array&)> read;

    /// Frames × lines × samples in host memory.
    static Volume of(const Array& spectra);
};

/// The arrays last only while the frame is being taken.
struct ProcessedFrame {
    int number = 0;
    /// Null if the frame could not be read, for the reason in `problem`.
    Array result;
    Array voxels;
    std::string problem;
};

struct VolumePass {
    Pipeline pipeline;
    /// With this, a frame's result is its findings and not its B-scan.
    std::optional<LayerOptions> layers;
    /// With this, it also gives its voxels.
    std::optional<VoxelGrid> voxels;
    Processor processor = Processor::Cpu;
    /// A variant's id. A stage that has no such variant uses its tuned one.
    std::string variant;
    /// The most frames that are processed at once.
    int mostLanes = 16;

    /// Many threads call it at once, unless `inOrder`.
    std::function<void(const ProcessedFrame&)> take;
    bool inOrder = false;
    /// Called on the caller's thread a few times a second, with the number of frames finished.
    std::function<void(int)> report;
};

class Lane;
/// Each is made by the thread that first uses it.
using Lanes = std::vector<std::shared_ptr<Lane>>;

/// Several frames are under way at once, each on a thread and a stream of its own, so that reading, transfers
/// and kernels overlap.
void streamFrames(const Volume& volume, const std::vector<int>& frames, const VolumePass& pass,
                  const std::stop_token& stop = {});
/// The same, keeping plans and buffers in `lanes` for the next pass with these options.
void streamFrames(const Volume& volume, const std::vector<int>& frames, const VolumePass& pass, Lanes& lanes,
                  const std::stop_token& stop);

} // namespace warpscope::fingerprint
