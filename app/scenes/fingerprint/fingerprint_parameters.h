#pragma once

#include "app/files/spectra/spectra.h"
#include "app/model/parameter.h"
#include "compute/fingerprint/fingerprint.h"

namespace warpscope {

enum class ScanView { Spectra, Calibration, Prints };
enum class ScanInput { Auto, Spectra };
enum class SampleSize { Small, Large };
enum class SavedStage { Resampled, Bscan, Surface, Internal, Pores, EnFace };

namespace keys {
constexpr Key<std::optional<ScanView>> view{"view", "spectra calibration prints"};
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
constexpr Key<ScanInput> input{"input", "auto spectra"};
constexpr Key<Repeats> repeats{"repeats", "average first all"};
constexpr Key<bool> flip{"flip"};
constexpr Key<std::optional<SampleSize>> sample{"sample", "small large"};
constexpr Key<int> seed{"seed"};
constexpr Key<double> noise{"noise"};
constexpr Key<bool> coverGlass{"cover-glass"};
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
constexpr Key<QString> saveSurface{"save-surface"};
constexpr Key<QString> saveInternal{"save-internal"};
constexpr Key<QString> savePores{"save-pores"};
constexpr Key<QString> saveEnFace{"save-en-face"};
constexpr Key<std::optional<int>> floor{"floor"};
constexpr Key<std::optional<int>> range{"range"};
constexpr Key<QString> palette{"palette"};
constexpr Key<std::optional<double>> linePitch{"line-pitch"};
constexpr Key<std::optional<double>> framePitch{"frame-pitch"};
constexpr Key<std::optional<double>> depthPitch{"depth-pitch"};
constexpr Key<SavedStage> stage{"stage", "resampled bscan surface internal pores en-face"};
} // namespace keys

std::vector<Parameter> fingerprintParameters();

/// The settings that describe a headerless file.
inline const QStringList rawLayoutKeys{keys::samples, keys::lines,     keys::dtype,
                                       keys::offset,  keys::bigEndian, keys::shift};

} // namespace warpscope
