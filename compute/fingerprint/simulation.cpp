#include "compute/fingerprint/simulation.h"

#include "compute/core/error.h"
#include "compute/core/parallel.h"
#include "compute/fingerprint/calibration.h"
#include "compute/fingerprint/host_fft.h"
#include "compute/fingerprint/resampling.h"

#include <array>
#include <cmath>
#include <complex>
#include <numbers>
#include <optional>
#include <random>

namespace warpscope::fingerprint {
namespace {

using std::numbers::pi;
using Place = std::complex<double>;

constexpr double ridgeMillimetres = 0.46;
constexpr double glassTop = 70;
constexpr double glassBottom = 190;
constexpr int deepestFringe = 800;

// The detector is linear in wavelength, not in wavenumber: k runs from 0 to 1 along this parabola.
constexpr double bow = 0.14;

double wavenumberAt(double pixel) {
    const double t = pixel / (simulatedSamples - 1);
    return t + bow * t * (1 - t);
}

double pixelAt(double wavenumber) {
    const double t = (1 + bow - std::sqrt((1 + bow) * (1 + bow) - 4 * bow * wavenumber)) / (2 * bow);
    return t * (simulatedSamples - 1);
}

double dispersionAt(double wavenumber) {
    const double u = 2 * wavenumber - 1.08;
    return u * u * (70 + 22 * u);
}

double bell(double distance, double width) {
    return std::exp(-0.5 * distance * distance / (width * width));
}

/// The ridges as a phase field, in cycles; a crest lies at each integer. Positions are in millimetres.
class Whorl {
public:
    explicit Whorl(const Fingertip& finger) : m_finger(finger) {
        std::mt19937 random(finger.seed);
        const auto anywhere = [&](double reach) {
            const auto unit = [&] { return 2.0 * static_cast<double>(random()) / std::mt19937::max() - 1; };
            return Place{unit() * halfWidth(), unit() * halfWidth() * finger.frames / finger.lines} * reach;
        };
        m_core = anywhere(0.15);
        m_warp = anywhere(1);
        m_wornPatch = m_core + Place(0.48, 0.3) * halfWidth();
        for (Place& minutia : m_minutiae)
            minutia = anywhere(0.9);
    }

    Fingertip::Truth at(int frame, int line) const {
        const Place place = Place(line - m_finger.lines / 2.0, frame - m_finger.frames / 2.0) *
                            (m_finger.pitchMicrons / 1000);
        const Place fromCore = place - m_core +
                               0.22 * Place(std::sin(0.7 * place.imag() + m_warp.real()),
                                            std::sin(0.6 * place.real() + m_warp.imag()));
        const double radius = std::hypot(fromCore.real(), 0.82 * fromCore.imag());
        // Each phase singularity makes a minutia: a ridge ending or a bifurcation.
        Place winding = fromCore;
        for (std::size_t i = 0; i < m_minutiae.size(); ++i)
            winding *= i % 2 == 0 ? place - m_minutiae[i] : std::conj(place - m_minutiae[i]);
        const double turns = radius / ridgeMillimetres + std::arg(winding) / (2 * pi);

        Fingertip::Truth truth{.ridge = std::cos(2 * pi * turns)};
        truth.wear = std::clamp(3.5 - 10 * std::abs(place - m_wornPatch) / halfWidth(), 0.0, 1.0);
        const double ring = std::max(1.0, std::round(turns));
        const double alongRidge = std::arg(fromCore) / (2 * pi) * 6 * ring + 0.37 * ring * ring;
        truth.duct = bell(std::hypot(turns - std::round(turns), alongRidge - std::round(alongRidge)) *
                              ridgeMillimetres,
                          0.042);

        const double spread = std::norm(place) / (halfWidth() * halfWidth());
        const double level = m_finger.coverGlass ? glassBottom + 10 + glassOffset(line) +
                                                       110 * std::pow(std::max(0.0, spread - 0.55), 2)
                                                 : 130 + 130 * spread + m_finger.tilt * line / m_finger.lines;
        const double relief = (1 - truth.wear) * truth.ridge + truth.wear * (m_finger.coverGlass ? 1 : 0);
        truth.surface = std::max(level - 10 * relief, 0.0);
        // The papillae are domes, with narrow dips between them.
        const double dome = truth.ridge - 0.2 * (2 * truth.ridge * truth.ridge - 1);
        truth.junction = level + 90 - 13 * dome + 6 * std::sin(0.9 * place.real() + 0.5 * place.imag());
        return truth;
    }

    /// A flat plate looks curved, because the scanner's beam swings about a point.
    double glassOffset(int line) const {
        const double share = 1.0 * line / m_finger.lines;
        return (14 + m_finger.tilt) * share + 40 * (share - 0.5) * (share - 0.5);
    }

private:
    double halfWidth() const { return m_finger.lines * m_finger.pitchMicrons / 2000; }

    Fingertip m_finger;
    Place m_core;
    Place m_warp;
    Place m_wornPatch;
    std::array<Place, 8> m_minutiae;
};

/// Turns scatterers into counts. Their fringes are summed by one FFT, on an even grid of wavenumbers.
class Scanner {
public:
    explicit Scanner(const Fingertip& finger)
        : m_isGlossy(finger.isGlossy), m_fft(gridPoints, true),
          m_normals(normalCount + 2 * simulatedSamples) {
        std::mt19937 random(finger.seed);
        std::normal_distribution<float> gaussian;
        for (float& value : m_normals)
            value = gaussian(random);
        std::vector<double> gridPlaces;
        for (int pixel = 0; pixel < simulatedSamples; ++pixel) {
            const double k = wavenumberAt(pixel);
            const double source = 2300 * bell(pixel - 1040, 420) * (1 + 0.025 * std::sin(pixel / 37.0));
            gridPlaces.push_back(k * (gridPoints - 1));
            m_light.push_back(static_cast<float>(120 + source));
            m_noise.push_back(static_cast<float>(finger.noise * 0.3 * std::sqrt(120 + source)));
            m_carrier.emplace_back(std::polar(0.0026 * source, -2 * pi * middleFringe * k - dispersionAt(k)));
        }
        m_taps = planTaps(gridPlaces, gridPoints, Interpolation::Cubic);
        for (int i = 0; i < deepestFringe; ++i)
            m_fading.push_back(static_cast<float>(std::exp(-i / 70.0)));
    }

    HostFft::Buffers makeBuffers() const { return m_fft.makeBuffers(); }

    void record(const Fingertip::Truth& truth, std::optional<double> glassOffset, std::minstd_rand& random,
                const HostFft::Buffers& buffers, std::uint16_t* counts) const {
        std::ranges::fill(buffers.line.values<float>(), 0);
        auto* scatterers = reinterpret_cast<std::complex<float>*>(buffers.line.bytes());
        const auto at = [&](int depth) -> std::complex<float>& {
            return scatterers[(depth - middleFringe + gridPoints) % gridPoints];
        };
        const float* re = normals(random);
        const float* im = normals(random);
        const int junction = static_cast<int>(std::lround(truth.junction));
        const auto epidermis = static_cast<float>(0.2 + 0.8 * truth.duct);
        const float roughness = m_isGlossy ? 0 : 2.6F;
        const auto dermis = static_cast<float>(1.15 + 0.3 * truth.ridge);
        for (int surface = static_cast<int>(std::lround(truth.surface)), depth = surface;
             depth < deepestFringe; ++depth) {
            const float amplitude =
                depth < junction
                    ? epidermis + roughness * m_fading[std::min(24 * (depth - surface), deepestFringe - 1)]
                    : dermis * m_fading[depth - junction];
            at(depth) = amplitude * std::complex(re[depth], im[depth]);
        }
        // A reflection between two depths of the grid is shared among its neighbours.
        const auto reflect = [&](double depth, double amplitude, bool isSteady = false) {
            const double phase =
                isSteady ? 0 : 2 * pi * static_cast<double>(random()) / std::minstd_rand::max();
            for (int near = static_cast<int>(depth) - 2; near <= depth + 3; ++near)
                at(near) += std::complex<float>(
                    std::polar(amplitude * bell(near - depth, 0.7), phase + pi * (near - depth)));
        };
        reflect(truth.surface, m_isGlossy ? 40 : 4, m_isGlossy);
        if (glassOffset) {
            reflect(glassTop + *glassOffset, 14);
            reflect(glassBottom + *glassOffset, 6);
        }
        m_fft.transform(buffers);
        detect(reinterpret_cast<const std::complex<float>*>(buffers.spectrum.bytes()), normals(random),
               counts);
    }

private:
    static constexpr int gridPoints = 4096;
    /// Depths are relative to this one, which keeps the fringes' frequencies low enough to interpolate.
    static constexpr int middleFringe = 350;
    static constexpr int normalCount = 1 << 20;

    // Returns part of a precomputed table, because generating each random number would be slow.
    const float* normals(std::minstd_rand& random) const { return &m_normals[random() % normalCount]; }

    void detect(const std::complex<float>* grid, const float* noise, std::uint16_t* counts) const {
        for (int pixel = 0; pixel < simulatedSamples; ++pixel) {
            const std::complex<float>* taps = grid + m_taps.first[pixel];
            std::complex<float> field = taps[0];
            for (int tap = 1; tap < 4; ++tap)
                field += m_taps.shares[(tap - 1) * simulatedSamples + pixel] * (taps[tap] - taps[0]);
            const float fringe =
                field.real() * m_carrier[pixel].real() - field.imag() * m_carrier[pixel].imag();
            counts[pixel] = static_cast<std::uint16_t>(
                std::clamp(m_light[pixel] + fringe + m_noise[pixel] * noise[pixel] + 0.5F, 0.0F, 4095.0F));
        }
    }

    bool m_isGlossy;
    HostFft m_fft;
    std::vector<float> m_normals;
    std::vector<float> m_light;
    std::vector<float> m_noise;
    std::vector<float> m_fading;
    std::vector<std::complex<float>> m_carrier;
    Taps m_taps;
};

} // namespace

Array Fingertip::scan(const std::stop_token& stop) const {
    Array spectra(ElementType::UInt16, {frames, lines, simulatedSamples});
    const Whorl whorl(*this);
    const Scanner scanner(*this);
    parallelFor(frames, 1, [&](std::int64_t first, std::int64_t last) {
        const HostFft::Buffers buffers = scanner.makeBuffers();
        for (int frame = static_cast<int>(first); frame < last; ++frame) {
            throwIfCancelled(stop);
            std::seed_seq frameSeed{seed, static_cast<unsigned>(frame)};
            std::minstd_rand random(frameSeed);
            for (int line = 0; line < lines; ++line) {
                scanner.record(
                    whorl.at(frame, line), coverGlass ? std::optional(whorl.glassOffset(line)) : std::nullopt,
                    random, buffers,
                    spectra.data<std::uint16_t>() + (std::int64_t{frame} * lines + line) * simulatedSamples);
            }
        }
    });
    return spectra;
}

Fingertip::Truth Fingertip::truthAt(int frame, int line) const {
    return Whorl(*this).at(frame, line);
}

std::vector<double> simulatedCalibration(Crop crop, int points) {
    std::vector<double> table = evenlySpaced(wavenumberAt(crop.first), wavenumberAt(crop.end - 1), points);
    for (double& entry : table)
        entry = std::max(0.0, std::min(pixelAt(entry) - crop.first, crop.width() - 1.0));
    return table;
}

std::vector<double> simulatedDispersion(Crop crop, int points) {
    std::vector<double> phases = evenlySpaced(wavenumberAt(crop.first), wavenumberAt(crop.end - 1), points);
    std::ranges::transform(phases, phases.begin(), dispersionAt);
    return phases;
}

double simulatedBinsPerFringe(Crop crop) {
    return wavenumberAt(crop.end - 1) - wavenumberAt(crop.first);
}

} // namespace warpscope::fingerprint
