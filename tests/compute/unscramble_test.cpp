#include "compute/unscramble/unscramble.h"
#include "tests/support/arrays.h"

#include <cstring>

namespace warpscope::test {
namespace {

using namespace unscramble;

std::vector<Array> restoreByHand(const Array& image, const Marker& marker) {
    const int width = static_cast<int>(image.extent(1));
    const int channels = image.rank() == 3 ? static_cast<int>(image.extent(2)) : 1;
    const std::int64_t pixelBytes = channels * byteSize(image.type());
    const Array restored(image.layout());
    std::vector<std::int32_t> starts;
    for (std::int64_t y = 0; y < image.extent(0); ++y) {
        const auto isMarker = [&](int x) {
            bool equal = true;
            for (int channel = 0; channel < (channels < 3 ? 1 : 3); ++channel)
                equal &= image.at((y * width + x % width) * channels + channel) == marker[channel];
            return equal;
        };
        int start = noMarker;
        for (int x = 0, longest = 0; x < width; ++x) {
            int length = 0;
            while (length < width && isMarker(x + length))
                ++length;
            if (length > longest) {
                longest = length;
                start = x;
            }
        }
        starts.push_back(start);
        for (int x = 0; x < width; ++x)
            std::memcpy(restored.bytes() + (y * width + x) * pixelBytes,
                        image.bytes() + (y * width + (x + std::max(start, 0)) % width) * pixelBytes,
                        pixelBytes);
    }
    return {restored, Array::from(starts)};
}

class UnscrambleTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void theRulesForRuns() {
        // Wrapping; the longest; the first of equals; none; all marker.
        const Array image = arrayOf<std::uint8_t>({5, 6}, {9, 1, 2, 3, 9, 9, 1, 9, 2, 9, 9, 3, 1, 9, 2,
                                                           9, 3, 4, 1, 2, 3, 4, 5, 6, 9, 9, 9, 9, 9, 9});
        const Array restored = arrayOf<std::uint8_t>({5, 6}, {9, 9, 9, 1, 2, 3, 9, 9, 3, 1, 9, 2, 9, 2, 9,
                                                              3, 4, 1, 1, 2, 3, 4, 5, 6, 9, 9, 9, 9, 9, 9});
        QCOMPARE(firstWrongOutcome(unscrambleWorkload(image, {9}), processor(),
                                   {restored, arrayOf<std::int32_t>({5}, {4, 3, 1, noMarker, 0})}),
                 "");
    }

    void randomImagesMatchALoopByHand() {
        Dice dice(2);
        for (int trial = 0; trial < 150; ++trial) {
            Shape shape{dice.between(1, 9),
                        trial % 10 == 0 ? dice.between(4000, 20'000) : dice.between(1, 300)};
            if (dice.oneIn(2))
                shape.push_back(dice.between(1, 4));
            const bool wide = dice.oneIn(3);
            // Few values give many runs; many give rows without any.
            const int low = wide ? 255 : 0;
            const Array image = dice.integers({wide ? ElementType::UInt16 : ElementType::UInt8, shape}, low,
                                              low + (dice.oneIn(3) ? 200 : dice.between(1, 3)));
            const Marker marker = markerAt(image, 0, 0);
            QCOMPARE(firstWrongOutcome(unscrambleWorkload(image, marker), processor(),
                                       restoreByHand(image, marker)),
                     "");
        }
    }

    void progressTakesTheShorterWay() {
        const Array image = arrayOf<std::uint8_t>({2, 6}, {1, 2, 9, 3, 4, 5, 1, 2, 3, 4, 9, 5});
        const Array halfway = arrayOf<std::uint8_t>({2, 6}, {2, 9, 3, 4, 5, 1, 5, 1, 2, 3, 4, 9});
        QCOMPARE(firstWrongOutcome(unscrambleWorkload(image, {9}, 0.5), processor(), {halfway}), "");
        QCOMPARE(firstWrongOutcome(unscrambleWorkload(image, {9}, 0), processor(), {image}), "");
    }

    void theMarkerIsGuessed() {
        Dice dice(3);
        const Array image = dice.integers({ElementType::UInt8, {200, 301}}, 0, 150);
        QVERIFY(guessMarker(image)->score < 0.5);
        for (int y = 0; y < 200; ++y) {
            for (int x = dice.between(0, 300), end = x + 5; x < end; ++x)
                image.data<std::uint8_t>()[y * 301 + x % 301] = 195;
        }
        QCOMPARE(guessMarker(image)->marker[0], 195);
        QCOMPARE(guessMarker(image)->score, 1.0);
    }
};

const bool registeredUnscrambleTest =
    registerSuite<UnscrambleTest>("compute/unscramble", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "unscramble_test.moc"
