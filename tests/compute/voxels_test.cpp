#include "compute/fingerprint/voxels/ray_casting.h"
#include "compute/fingerprint/voxels/voxel_grid.h"
#include "compute/timing/run.h"
#include "tests/support/arrays.h"

#include <numbers>

namespace warpscope::test {
namespace {

using namespace fingerprint;

// A cube of 40 voxels a side. The picture has 1.25 pixels for each of them.
VolumeView cubeOf(int value, RayMode mode, double azimuth, double elevation) {
    return {.voxels = Dice(1).integers({ElementType::UInt8, {40, 40, 40}}, value, value),
            .tops = Dice(1).integers({ElementType::Float32, {40, 40}}, 0, 0),
            .high = {40, 40, 40},
            .mode = mode,
            .azimuthDegrees = azimuth,
            .elevationDegrees = elevation,
            .zoom = 40 * std::numbers::sqrt3 / 80,
            .width = 200,
            .height = 80};
}

class VoxelsTest : public Suite {
    Q_OBJECT

    Array draw(const VolumeView& view) const {
        return compute(rayCastingWorkload(view), processor()).front();
    }
    static int pixelAt(const Array& picture, int x, int y) {
        return static_cast<int>(picture.at(y * picture.extent(1) + x));
    }

private Q_SLOTS:
    void aBrightVoxelAppearsWhereGeometryPutsIt() {
        // Line 30, frame 10 and depth 35 lie 10.5, −9.5 and 15.5 voxels from the centre.
        const std::tuple<double, double, double, double> views[] = {{0, 0, 10.5, 15.5},
                                                                    {90, 0, 9.5, 15.5},
                                                                    {180, 0, -10.5, 15.5},
                                                                    {0, 90, 10.5, -9.5},
                                                                    {0, -90, 10.5, 9.5}};
        for (const auto& [azimuth, elevation, right, down] : views) {
            const VolumeView view = cubeOf(7, RayMode::Maximum, azimuth, elevation);
            view.voxels.data<std::uint8_t>()[(10 * 40 + 30) * 40 + 35] = 200;
            const Array picture = draw(view);
            QCOMPARE(
                pixelAt(picture, static_cast<int>(100 + 1.25 * right), static_cast<int>(40 + 1.25 * down)),
                200);
            QVERIFY(std::ranges::count(picture.values<std::uint16_t>(), 200) <= 4);
            QCOMPARE(std::ranges::count(picture.values<std::uint16_t>(), backgroundShade),
                     200 * 80 - 50 * 50);
        }
    }

    void aCutShowsTheVoxelsInItsPlane() {
        VolumeView view = cubeOf(0, RayMode::Skin, 0, 0);
        for (int i = 0; std::uint8_t& voxel : view.voxels.values<std::uint8_t>())
            voxel = 5 * (i++ / 1600);
        QCOMPARE(pixelAt(draw(view), 100, 40), 195);
        view.kept.y = 10.5F / 40;
        VERIFY_NEAR(pixelAt(draw(view), 100, 40), 50, 1);
    }

    void whatLiesAboveTheTopsIsNotDrawn() {
        VolumeView view = cubeOf(9, RayMode::Maximum, 0, 90);
        view.voxels.data<std::uint8_t>()[(20 * 40 + 20) * 40 + 10] = 200;
        QCOMPARE(pixelAt(draw(view), 100, 40), 200);
        std::ranges::fill(view.tops.values<float>(), 12);
        QCOMPARE(pixelAt(draw(view), 100, 40), 9);
        view.mode = RayMode::Skin;
        view.elevationDegrees = 0;
        QCOMPARE(pixelAt(draw(view), 100, 28), backgroundShade);
        QCOMPARE(pixelAt(draw(view), 100, 33), 9);
    }

    void aSlopeThatFacesTheLightIsBrighter() {
        const VolumeView view = cubeOf(100, RayMode::Skin, 0, 90);
        for (int i = 0; float& top : view.tops.values<float>())
            top = 5 + 0.5F * static_cast<float>(std::abs(i++ % 40 - 20));
        const Array picture = draw(view);
        QVERIFY(pixelAt(picture, 112, 40) >= litShades);
        QVERIFY(pixelAt(picture, 88, 40) > pixelAt(picture, 112, 40) + 50);
    }

    void anOpaqueBodyIsLitAndTheNoiseAroundItIsClear() {
        VolumeView view = cubeOf(60, RayMode::Opacity, 0, 0);
        view.threshold = 60;
        for (int i = 0; i < view.voxels.count(); ++i)
            view.voxels.data<std::uint8_t>()[i] +=
                std::hypot(i / 1600 - 20, i / 40 % 40 - 20, i % 40 - 20) < 10 ? 150 : 0;
        const Array picture = draw(view);
        QCOMPARE(pixelAt(picture, 118, 40), backgroundShade);
        QVERIFY(pixelAt(picture, 107, 40) >= litShades && pixelAt(picture, 94, 40) < backgroundShade);
        QVERIFY(pixelAt(picture, 94, 40) > pixelAt(picture, 107, 40) + 30);
    }

    void everyVariantCastsTheSameRays() {
        Dice dice(3);
        const auto real = [&](double low, double high) { return static_cast<float>(dice.real(low, high)); };
        for (int trial = 0; trial < 90; ++trial) {
            const int frames = dice.between(1, 30);
            const int lines = dice.between(1, 30);
            const int depths = dice.between(1, 70);
            const bool isAligned = dice.oneIn(4);
            const Workload workload = rayCastingWorkload(
                {.voxels = dice.integers({ElementType::UInt8, {frames, lines, depths}}, 0, 255),
                 .tops =
                     dice.integers({ElementType::Float32, {frames, lines}}, 0, dice.between(0, depths + 1)),
                 .voxelSize = {real(0.2, 5), real(0.2, 5), real(0.2, 5)},
                 .low = {0, 0, real(0, depths / 2.0)},
                 .high = {static_cast<float>(lines), static_cast<float>(frames), static_cast<float>(depths)},
                 .kept = {real(0.5, 1), 1, real(0.5, 1)},
                 .mode = static_cast<RayMode>(trial % 3),
                 .threshold = dice.between(0, 255),
                 .azimuthDegrees = isAligned ? 90 * dice.between(-4, 4) : dice.real(-400, 400),
                 .elevationDegrees = isAligned ? 90 * dice.between(-1, 1) : dice.real(-90, 90),
                 .zoom = dice.real(0.3, 4),
                 .width = dice.between(1, 90),
                 .height = dice.between(1, 90)});
            QCOMPARE(firstWrongOutcome(workload, processor(),
                                       everyOutcome(workload, Processor::Cpu).front().outputs),
                     "");
        }
    }

    void blocksAreAveragedIntoBytes() {
        const Array bscan = arrayOf<float>({2, 5}, {99, 10, 20, 30, 40, 99, 30, 40, 50, -HUGE_VALF});
        const VoxelGrid grid{.lineStep = 2, .depthStep = 2, .dark = 20, .bright = 28, .reversesDepth = true};
        QCOMPARE(firstWrongOutcome(reductionWorkload(bscan, grid.reduction()), processor(),
                                   {arrayOf<std::uint8_t>({1, 2}, {0, 160})}),
                 "");
    }

    void everyVariantAveragesAlike() {
        Dice dice(6);
        for (int trial = 0; trial < 60; ++trial) {
            const bool inDecibels = trial % 3 == 0;
            const Reduction reduction{dice.between(1, 3), dice.between(1, 4),
                                      dice.between(1, 4), inDecibels,
                                      trial % 3 == 1,     {dice.real(0, 120), dice.real(0, 120)},
                                      dice.oneIn(2)};
            const Layout layout{dice.oneIn(2) ? ElementType::UInt16 : ElementType::Float32,
                                {reduction.repeats, dice.between(4, 30), dice.between(4, 200)}};
            const Workload workload = reductionWorkload(dice.integers(layout, 0, 120), reduction);
            QCOMPARE(firstWrongOutcome(workload, processor(),
                                       everyOutcome(workload, Processor::Cpu).front().outputs,
                                       inDecibels ? 0.001 : 0),
                     "");
        }
    }

    void aLargeVolumeIsReducedAlongItsLongestAxes() {
        QVERIFY(!VoxelGrid::within(400 * 500 * 750, {400, 500, 750}).isReduced());
        QCOMPARE(VoxelGrid::within(256'000'000, {1400, 1800, 500}).shapeOf({1400, 1800, 500}),
                 (Shape{700, 600, 500}));
    }
};

const bool registeredVoxelsTest = registerSuite<VoxelsTest>("compute/voxels", {.eachBackend = true});

} // namespace
} // namespace warpscope::test

#include "voxels_test.moc"
