#include "compute/core/picture.h"
#include "tests/support/arrays.h"

#include <cmath>

namespace warpscope::test {
namespace {

class PictureTest : public Suite {
    Q_OBJECT

    Array coloured(const Picture& picture) const {
        if (!onGpu())
            return colourPicture(picture).flattened();
        UploadCache uploads{Stream(Stream::Priority::Background)};
        return colourPicture(picture.onDevice(uploads), uploads.stream()).flattened();
    }

    static Array bytesOf(const std::vector<Rgba>& colours) { return makePalette(colours).flattened(); }

    static constexpr Rgba red{255, 0, 0};
    static constexpr Rgba green{0, 255, 0};
    static constexpr Rgba blue{0, 0, 255};

private Q_SLOTS:
    void bytesPassThroughUnchanged() {
        const Array pixels = Dice(1).integers({ElementType::UInt8, {37, 53, 4}}, 0, 255);
        QCOMPARE(firstDifference(pixels.flattened(), coloured({pixels, PixelGrid::interleaved(53, 37, 4)})),
                 "");
        QCOMPARE(firstDifference(pixels.flattened(),
                                 coloured({permuted(pixels, {2, 0, 1}), PixelGrid::planar(53, 37, 4)})),
                 "");
        QCOMPARE(firstDifference(permuted(pixels, {1, 0, 2}).flattened(),
                                 coloured({pixels, PixelGrid::interleaved(53, 37, 4).transposed()})),
                 "");
    }

    void aRampClampsAndShowsNan() {
        const Picture picture{Array::from<float>({-HUGE_VALF, 10, 15, 19, 1e30F, std::nanf("")}),
                              PixelGrid::interleaved(6, 1),
                              Shading::Ramp,
                              {10, 20},
                              makePalette({red, green, blue})};
        QCOMPARE(firstDifference(bytesOf({red, red, green, blue, blue, {255, 0, 255}}), coloured(picture)),
                 "");
    }

    void indicesBeyondThePaletteAreBlack() {
        const Picture picture{Array::from<std::uint8_t>({1, 0, 200}),
                              PixelGrid::interleaved(3, 1),
                              Shading::Indexed,
                              {},
                              makePalette({red, green})};
        QCOMPARE(firstDifference(bytesOf({green, red, {}}), coloured(picture)), "");
    }

    void aCycleFollowsTheSquareRoot() {
        const Picture picture{Array::from<std::int64_t>({-1, 0, 2, 5, 10}),
                              PixelGrid::interleaved(5, 1),
                              Shading::Cycle,
                              {0, 3},
                              makePalette({red, green, blue})};
        QCOMPARE(firstDifference(bytesOf({{}, red, green, blue, red}), coloured(picture)), "");
    }

    void aLargePictureIsThinned() {
        const Picture picture{Array::from<std::uint8_t>({0, 1, 2, 3, 4}), PixelGrid::interleaved(5, 1)};
        QCOMPARE(firstDifference(bytesOf({{0, 0, 0}, {2, 2, 2}, {4, 4, 4}}), coloured(picture.reducedTo(3))),
                 "");
    }
};

const bool registeredPictureTest = registerSuite<PictureTest>("compute/picture", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "picture_test.moc"
