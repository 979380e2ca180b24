#pragma once

#include "app/scenes/scene.h"
#include "app/scenes/unscramble/scrambling.h"
#include "app/scenes/unscramble/unscramble_keys.h"

namespace warpscope {

/// A picture with rotated rows, kept in the Cache. A picture with rotated columns is stored transposed.
struct RowPuzzle {
    Image image;
    bool isTransposed = false;
    unscramble::MarkerGuess guess;
    QStringList notes;

    /// The input of the approximate searches: the samples, or a palette image's colours.
    Array colours() {
        return image.palette.empty() ? image.samples
                                     : m_colours.get(0, [this] { return image.withoutPalette().samples; });
    }

    /// Each row's start column, in host memory. Only an estimate has a confidence.
    struct Starts {
        Array columns;
        Array confidence;
    };
    /// The key identifies the search: its marker and tolerance.
    Memo<QString, Starts> starts;

private:
    Memo<int, Array> m_colours;
};

class PuzzleDocument : public Document {
public:
    /// The built-in sample is scrambled even if the settings do not ask for that.
    PuzzleDocument(Image source, bool isSample) : m_source(std::move(source)), m_isSample(isSample) {}

    std::shared_ptr<RowPuzzle> puzzleFor(const Settings& settings, Cache& cache) const;
    bool isScrambledHere(const Settings& settings) const {
        return m_isSample || settings[keys::scramble] > 0;
    }

private:
    Image m_source;
    bool m_isSample;
};

} // namespace warpscope
