#pragma once

#include "app/scenes/scene.h"

namespace warpscope {

/// Optical coherence tomography (OCT): turns spectra into B-scans and fingerprints. scan holds the recording,
/// and spectra_import guesses its layout. processing, calibration_choice and stored_table turn the settings
/// into pipeline options. The three *_view.cpp files derive from fingerprint_job; the prints view keeps the
/// skin layers of the whole volume in volume_layers.
const Scene& fingerprintScene();

} // namespace warpscope
