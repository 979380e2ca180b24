#include "app/scenes/unscramble/row_puzzle.h"

#include "app/model/format.h"

namespace warpscope {

std::shared_ptr<const RowPuzzle> PuzzleDocument::puzzleFor(const Settings& settings) const {
    return m_puzzle.get(
        {settings.text("along"), settings.text("scramble"), settings.text("puzzle-marker")}, [&] {
            const auto puzzle = std::make_shared<RowPuzzle>();
            puzzle->isTransposed = settings.text("along") == u"columns";
            Scrambled made{puzzle->isTransposed ? m_source.transposed() : m_source};
            if (isScrambledHere(settings)) {
                made = scrambleRows(made.image, settings.integer("scramble"), settings.text("puzzle-marker"));
                made.image.isLossy = false;
            }
            if (made.altered > 0)
                puzzle->notes << QObject::tr(
                                     "Pixels that had the marker's value now have the nearest other: %1.")
                                     .arg(countText(made.altered));
            puzzle->image = made.image;
            puzzle->guess = made.marker ? unscramble::MarkerGuess{*made.marker, 1}
                                        : *unscramble::guessMarker(made.image.samples);
            return puzzle;
        });
}

} // namespace warpscope
