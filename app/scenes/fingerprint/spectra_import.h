#pragma once

#include "app/scenes/scene_parts.h"

// Tells what a file is to the fingerprint scene, and helps to describe one that does not describe itself.
namespace warpscope {

FileMatch matchForFingerprint(const InputFile& file);

struct SpectraImporter : Importer {
    QStringList importKeys() const override;
    std::optional<Changes> suggest(const InputFile& input, const Settings& settings) const override;
    Preview preview(const InputFile& input, const Settings& settings,
                    const Progress& progress) const override;
};

} // namespace warpscope
