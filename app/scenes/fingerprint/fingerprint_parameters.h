#pragma once

#include "app/files/spectra/spectra.h"
#include "app/model/parameter.h"
#include "compute/fingerprint/fingerprint.h"

namespace warpscope {

enum class ScanView { Spectra, Calibration, Prints, Volume };
enum class SampleSize { Small, Large };
enum class SavedStage {
    Resampled,
    Bscan,
    Surface,
    Internal,
    Pores,
    EnFace,
    SurfaceDepth,
    JunctionDepth,
    Thickness,
    Confidence,
    Volume,
    SlowCut
};
enum class DepthDirection { Down, Up };
enum class Polarity { Bright, Dark };
enum class GlassSearch { Auto, None };
enum class VolumeStyle { Shaded, Maximum };
enum class CutAxis { Frames, Lines, Depth };

inline constexpr double mostAzimuth = 1e5;
inline constexpr Parameter::Range zoomRange{0.25, 32};

namespace keys {
constexpr Key<std::optional<ScanView>> view{"view", "spectra calibration prints volume"};
constexpr Key<std::optional<int>> frame{"frame"};
constexpr Key<std::optional<int>> line{"line"};
constexpr Key<bool> play{"play"};
constexpr Key<std::optional<int>> samples{"samples"};
constexpr Key<std::optional<int>> lines{"lines"};
constexpr Key<std::optional<QString>> dtype{"dtype"};
constexpr Key<std::int64_t> offset{"offset"};
constexpr Key<bool> bigEndian{"big-endian"};
constexpr Key<int> shift{"shift"};
constexpr Key<std::optional<QString>> variable{"variable"};
constexpr Key<ScanInput> input{"input", "auto spectra bscans"};
constexpr Key<Repeats> repeats{"repeats", "average first all"};
constexpr Key<int> averageLines{"average-lines"};
constexpr Key<int> averageFrames{"average-frames"};
constexpr Key<bool> flip{"flip"};
constexpr Key<std::optional<int>> keepFrames{"keep-frames"};
constexpr Key<double> stallTimeout{"stall-timeout"};
constexpr Key<std::optional<SampleSize>> sample{"sample", "small large"};
constexpr Key<int> seed{"seed"};
constexpr Key<double> noise{"noise"};
constexpr Key<bool> coverGlass{"cover-glass"};
constexpr Key<double> tilt{"tilt"};
constexpr Key<bool> glossy{"glossy"};
constexpr Key<std::optional<std::vector<int>>> crop{"crop"};
constexpr Key<QString> background{"background"};
constexpr Key<int> rolling{"rolling"};
constexpr Key<fingerprint::Interpolation> interpolation{"interpolation", "linear cubic lanczos"};
constexpr Key<std::optional<int>> points{"points"};
constexpr Key<fingerprint::Window> window{"window", "none hann hamming blackman tukey gauss"};
constexpr Key<QString> calibration{"calibration"};
constexpr Key<std::optional<QString>> calibrationKind{"calibration-kind"};
constexpr Key<bool> oneBased{"one-based"};
constexpr Key<QString> compare{"compare"};
constexpr Key<QString> mirrorA{"mirror-a"};
constexpr Key<QString> mirrorB{"mirror-b"};
constexpr Key<bool> oppositeSides{"opposite-sides"};
constexpr Key<QString> saveCalibration{"save-calibration"};
constexpr Key<std::optional<QString>> dispersion{"dispersion"};
constexpr Key<std::vector<double>> dispersionCoefficients{"dispersion-coefficients"};
constexpr Key<bool> negateDispersion{"negate-dispersion"};
constexpr Key<bool> tuneDispersion{"tune-dispersion"};
constexpr Key<double> quadratic{"quadratic"};
constexpr Key<double> cubic{"cubic"};
constexpr Key<QString> saveDispersion{"save-dispersion"};
constexpr Key<std::optional<int>> depth{"depth"};
constexpr Key<int> slab{"slab"};
constexpr Key<std::vector<int>> epidermis{"epidermis"};
constexpr Key<GlassSearch> glass{"glass", "auto none"};
constexpr Key<std::optional<DepthDirection>> depthDirection{"depth-direction", "down up"};
constexpr Key<std::optional<Polarity>> polarity{"polarity", "bright dark"};
constexpr Key<double> despeckle{"despeckle"};
constexpr Key<std::optional<int>> flipShift{"flip-shift"};
constexpr Key<bool> darkRidges{"dark-ridges"};
constexpr Key<std::optional<int>> dpi{"dpi"};
/// In the order of their stages.
constexpr Key<QString> saveMap[] = {{"save-surface"},   {"save-internal"},      {"save-pores"},
                                    {"save-en-face"},   {"save-surface-depth"}, {"save-junction-depth"},
                                    {"save-thickness"}, {"save-confidence"}};
constexpr Key<VolumeStyle> render{"render", "shaded maximum"};
constexpr Key<double> peel{"peel"};
constexpr Key<double> cut{"cut"};
constexpr Key<CutAxis> cutAxis{"cut-axis", "frames lines depth"};
constexpr Key<double> azimuth{"azimuth"};
constexpr Key<double> elevation{"elevation"};
constexpr Key<double> zoom{"zoom"};
constexpr Key<std::optional<double>> voxels{"voxels"};
constexpr Key<std::optional<double>> floor{"floor"};
constexpr Key<std::optional<double>> range{"range"};
constexpr Key<QString> palette{"palette"};
constexpr Key<std::optional<double>> linePitch{"line-pitch"};
constexpr Key<std::optional<double>> framePitch{"frame-pitch"};
constexpr Key<std::optional<double>> depthPitch{"depth-pitch"};
constexpr Key<SavedStage> stage{"stage", "resampled bscan surface internal pores en-face surface-depth "
                                         "junction-depth thickness confidence volume slow-cut"};
} // namespace keys

std::vector<Parameter> fingerprintParameters();

/// Those that finished B-scans do not use.
const std::vector<Parameter>& spectraOnlyParameters();

/// The settings that describe a headerless file.
inline const QStringList rawLayoutKeys{keys::samples, keys::lines,     keys::dtype,
                                       keys::offset,  keys::bigEndian, keys::shift};
/// The settings of the built-in sample.
inline const QStringList simulationKeys{keys::sample,     keys::seed, keys::noise,
                                        keys::coverGlass, keys::tilt, keys::glossy};

} // namespace warpscope
