#include "app/scenes/registry.h"

#include "app/model/format.h"
#include "app/scenes/fingerprint/fingerprint_scene.h"
#include "app/scenes/mandelbrot/decoder_scene.h"
#include "app/scenes/mandelbrot/explorer_scene.h"
#include "app/scenes/maxpool/maxpool_scene.h"
#include "app/scenes/network/network_scene.h"
#include "app/scenes/unscramble/unscramble_scene.h"

namespace warpscope {

std::vector<const Scene*>& allScenes() {
    static std::vector<const Scene*> scenes{
        &explorerScene(), &decoderScene(),     &unscrambleScene(),
        &maxpoolScene(),  &fingerprintScene(), &networkScene(),
    };
    return scenes;
}

const Scene* findScene(const QString& command, const QString& inputFlag) {
    const auto found = std::ranges::find_if(allScenes(), [&](const Scene* scene) {
        return scene->info().command == command && scene->info().inputFlag == inputFlag;
    });
    return found == allScenes().end() ? nullptr : *found;
}

const Scene& sceneNamed(const QString& command) {
    if (const Scene* scene = findScene(command))
        return *scene;
    refuse(QObject::tr("expected a scene (%1), not %2").arg(sceneCommands().join(", "), quoted(command)));
}

QStringList sceneCommands() {
    QStringList commands;
    for (const Scene* scene : allScenes())
        commands << scene->info().command;
    commands.removeDuplicates();
    return commands;
}

Destination destinationOf(const InputFile& file, const Scene* preferred) {
    return naming(file.path, [&]() -> Destination {
        const FileMatch own = preferred ? preferred->match(file) : FileMatch();
        // Any text file might be spectra, so another scene's likely match beats a possible one here.
        if (own.strength == FileMatch::Strength::Likely ||
            (own.strength == FileMatch::Strength::Possible && file.kind != FileKind::Text))
            return {preferred, own.parameter};
        // Scenes are listed from specific to general: the first likely match wins, or else the last possible.
        Destination best;
        for (const Scene* scene : allScenes()) {
            const FileMatch match = scene->match(file);
            if (match.strength == FileMatch::Strength::Likely)
                return {scene, match.parameter};
            if (match.strength == FileMatch::Strength::Possible)
                best = {scene, match.parameter};
        }
        if (!best.scene)
            file.refuseKind(QObject::tr(
                "an image, a .npy array, a location, a palette, spectra, a calibration or a table"));
        return best;
    });
}

} // namespace warpscope
