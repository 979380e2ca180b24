#include "app/scenes/mandelbrot/explorer_scene.h"

#include "app/files/image.h"
#include "app/scenes/mandelbrot/explorer_job.h"
#include "app/scenes/palettes.h"
#include "widgets/format.h"

namespace warpscope {
namespace {

using mandelbrot::Numbers;

constexpr Parameter::Range coordinateRange{-1000, 1000};
constexpr Parameter::Range zoomRange{0.01, 1e300};
// The wheel stops a little past the point where doubles give out.
constexpr double deepestWheelZoom = 1e15;
constexpr const char* homeRe = "-0.65";
constexpr const char* homeZoom = "1.3";

class ExplorerScene : public Scene, public Navigator {
    Q_DECLARE_TR_FUNCTIONS(ExplorerScene)

public:
    ExplorerScene()
        : Scene({.command = "mandelbrot",
                 .title = tr("Mandelbrot"),
                 .summary = tr("Each pixel repeats z² + c until z escapes. Turn the wheel to dive, and watch "
                               "floats give way to doubles."),
                 .parameters = parameters()}) {}

    Claim claim(const InputFile&) const override { return {}; }

    std::shared_ptr<const Document> open(const InputFile* input, const Settings&,
                                         const Effort&) const override {
        if (input)
            refuse(tr("%1: this scene reads no file; give the view with --re, --im and --zoom, or a puzzle "
                      "with --decode")
                       .arg(input->path));
        return std::make_shared<Document>();
    }

    std::shared_ptr<const Job> plan(const Request& request) const override {
        const Settings& settings = request.settings;
        QSize size = request.canvas;
        if (request.purpose != Purpose::Window && !settings.isAuto("size"))
            size = {settings.integers("size")[0], settings.integers("size")[1]};
        checkImageSize(size.width(), size.height());
        const mandelbrot::View view{settings.real("re"), settings.real("im"), settings.real("zoom"),
                                    size.width(), size.height()};

        const bool exact = request.purpose == Purpose::Numbers;
        mandelbrot::EscapeOptions options{.smooth = !exact};
        options.iterations = settings.isAuto("iterations") ? mandelbrot::automaticIterations(view.zoom)
                                                           : settings.integer("iterations");
        if (settings.text("numbers") == u"float")
            options.numbers = Numbers::Float;
        else if (settings.isAuto("numbers") && !exact)
            options.numbers = mandelbrot::automaticNumbers(view);
        return std::make_shared<ExplorerJob>(view, options);
    }

    std::vector<Benchmark> benchmarks(bool quick) const override {
        using enum Benchmark::Yardstick;
        const int width = quick ? 480 : 1920;
        const int height = quick ? 270 : 1080;
        const int iterations = quick ? 512 : 4096;
        const auto interior = [=](Numbers numbers) {
            return [=] {
                return mandelbrot::escapeWorkload({-0.1, 0.1, 16, width, height},
                                                  {iterations, numbers, false, false});
            };
        };
        const auto valley = [=] {
            return mandelbrot::escapeWorkload({-0.7453, 0.1127, 600, width, height},
                                              {iterations, Numbers::Double, true, true});
        };
        const QString size = tr("%1×%2, %3 iterations").arg(width).arg(height).arg(iterations);
        return {
            {tr("escape loop, float, all interior, %1").arg(size), interior(Numbers::Float), FloatFma, 0.8},
            {tr("escape loop, double, all interior, %1").arg(size), interior(Numbers::Double), DoubleFma,
             0.8},
            {tr("seahorse valley, double, smooth, %1").arg(size), valley}};
    }

    const Navigator* navigator() const override { return this; }

    Changes move(const Settings& settings, const Move& move) const override {
        const double before = settings.real("zoom");
        const double zoom =
            std::clamp(before * move.zoom, zoomRange.minimum, std::max(before, deepestWheelZoom));
        const QPointF shift = move.anchor * (4 / before - 4 / zoom) - move.drag * (4 / zoom);
        // Digits far below a pixel would only clutter the form.
        const int decimals = std::clamp(7 + static_cast<int>(std::log10(zoom)), 7, 20);
        const auto coordinate = [&](double value) {
            const double inRange = std::clamp(value, coordinateRange.minimum, coordinateRange.maximum);
            return exactText(QString::number(inRange, 'f', decimals).toDouble());
        };
        return {{"re", coordinate(settings.real("re") + shift.x())},
                {"im", coordinate(settings.real("im") - shift.y())},
                {"zoom", QString::number(zoom, 'g', 7)}};
    }

    Changes fit() const override { return {{"re", homeRe}, {"im", "0"}, {"zoom", homeZoom}}; }

    Placement placement(const Settings& shown, const Settings& wanted) const override {
        const QPointF apart(shown.real("re") - wanted.real("re"), wanted.real("im") - shown.real("im"));
        return {apart * (wanted.real("zoom") / 4), wanted.real("zoom") / shown.real("zoom")};
    }

private:
    static std::vector<Parameter> parameters() {
        using enum Parameter::Kind;
        constexpr auto recolour = Parameter::Effect::Recolour;
        return {
            {.key = "re",
             .label = tr("Real"),
             .help = tr("The real part of the view's centre"),
             .kind = Real,
             .defaultValue = homeRe,
             .range = coordinateRange},
            {.key = "im",
             .label = tr("Imaginary"),
             .help = tr("The imaginary part of the view's centre"),
             .kind = Real,
             .defaultValue = "0",
             .range = coordinateRange},
            {.key = "zoom",
             .label = tr("Zoom"),
             .help = tr("The view is 4/zoom high"),
             .kind = Real,
             .defaultValue = homeZoom,
             .range = zoomRange},
            {.key = "iterations",
             .label = tr("Iterations"),
             .help = tr("The iteration limit; auto raises it with the zoom"),
             .defaultValue = "auto",
             .range = {1, mandelbrot::mostIterations}},
            {.key = "numbers",
             .label = tr("Numbers"),
             .help = tr("auto draws in float while that is fine enough, and saves numbers in double"),
             .kind = Choice,
             .defaultValue = "auto",
             .choices = {"auto", "float", "double"}},
            {.key = "palette",
             .label = tr("Palette"),
             .help = tr("The colours"),
             .kind = Choice,
             .defaultValue = "dawn",
             .choices = cyclicPaletteNames(),
             .effect = recolour},
            {.key = "density",
             .label = tr("Density"),
             .help = tr("How quickly the palette repeats"),
             .kind = Real,
             .defaultValue = "1",
             .range = {0.001, 1000},
             .slider = {{0.05, 4}},
             .effect = recolour},
            {.key = "phase",
             .label = tr("Phase"),
             .help = tr("Where the palette starts, in turns"),
             .kind = Real,
             .defaultValue = "0.88",
             .range = {0, 1},
             .slider = {{0, 1}},
             .effect = recolour},
            {.key = "size",
             .help = tr("The size of what is saved; auto is the canvas's, or 1920x1080 without a window"),
             .defaultValue = "auto",
             .range = {1, 1 << 20},
             .counts = {2},
             .separator = u'x',
             .syntax = "WxH"},
        };
    }
};

} // namespace

const Scene& explorerScene() {
    static const ExplorerScene scene;
    return scene;
}

} // namespace warpscope
