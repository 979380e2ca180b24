#pragma once

#include "app/scenes/scene.h"

// Tells what a file is to the fingerprint scene, and helps to describe one that does not describe itself.
namespace warpscope {

FileMatch matchForFingerprint(const InputFile& file);

const Importer& spectraImporter();

} // namespace warpscope
