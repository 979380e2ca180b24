#pragma once

#include "app/scenes/scene_parts.h"

// Recognises spectra and calibration files, and suggests a layout for headerless files.
namespace warpscope {

FileMatch matchForFingerprint(const InputFile& file);

struct SpectraImporter : Importer {
    QStringList importKeys() const override;
    std::optional<Changes> suggest(const InputFile& input, const Settings& settings) const override;
    Preview preview(const InputFile& input, const Settings& settings,
                    const Progress& progress) const override;
};

} // namespace warpscope
