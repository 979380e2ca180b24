#include "app/scenes/unscramble/row_puzzle.h"

#include "app/model/format.h"

namespace warpscope {

std::shared_ptr<RowPuzzle> PuzzleDocument::puzzleFor(const Settings& settings, Cache& cache) const {
    const auto last = cache.of<Memo<Changes, std::shared_ptr<RowPuzzle>>>();
    return last->get(settings.subset({keys::along, keys::scramble, keys::puzzleMarker}), [&] {
        const auto puzzle = std::make_shared<RowPuzzle>();
        puzzle->isTransposed = settings[keys::along] == Along::Columns;
        Scrambled made{puzzle->isTransposed ? m_source.transposed() : m_source};
        if (isScrambledHere(settings)) {
            made = scrambleRows(made.image, settings[keys::scramble], settings.text(keys::puzzleMarker));
            made.image.isLossy = false;
        }
        if (made.altered > 0)
            puzzle->notes << QObject::tr(
                                 "Pixels changed from the marker's value to the nearest other value: %1.")
                                 .arg(countText(made.altered));
        puzzle->image = made.image;
        puzzle->guess = made.marker ? unscramble::MarkerGuess{*made.marker, 1}
                                    : *unscramble::guessMarker(made.image.samples);
        return puzzle;
    });
}

} // namespace warpscope
