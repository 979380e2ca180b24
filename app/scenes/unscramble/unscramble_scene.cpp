#include "app/scenes/unscramble/unscramble_scene.h"

#include "app/files/image_file.h"
#include "app/scenes/sample_data.h"
#include "app/scenes/unscramble/marker_text.h"
#include "app/scenes/unscramble/unscramble_ladder.h"
#include "widgets/format.h"

#include <cstring>

namespace warpscope {
namespace {

// Values in ordinary pictures reach 0.5 by chance.
constexpr double convincingScore = 0.6;
constexpr double unmistakableScore = 0.9;
constexpr int markerLength = 5;

struct Puzzle : Document {
    Image image;
    unscramble::MarkerGuess guess;

    explicit Puzzle(Image scrambled)
        : image(std::move(scrambled)), guess(*unscramble::guessMarker(image.samples)) {}
};

// Starts each row with a run of `marker`, which is one pixel's bytes, and rotates it at random.
Array scrambleRows(const Array& samples, const std::vector<std::uint8_t>& marker) {
    const std::int64_t pixelBytes = std::ssize(marker);
    for (std::int64_t y = 0; y < samples.extent(0); ++y) {
        const auto row = samples.slice(y, 1).values<std::uint8_t>();
        for (int x = 0; x < markerLength; ++x)
            std::ranges::copy(marker, row.begin() + x * pixelBytes);
        std::ranges::rotate(row, row.begin() +
                                     static_cast<std::int64_t>(scramble(y) % samples.extent(1)) * pixelBytes);
    }
    return samples;
}

class UnscrambleJob : public Job {
    Q_DECLARE_TR_FUNCTIONS(UnscrambleJob)

public:
    UnscrambleJob(Image image, const unscramble::Marker& marker, double progress, QString problem = {})
        : Job(unscramble::unscrambleWorkload(image.samples, marker, progress)), m_image(std::move(image)),
          m_marker(markerText(m_image, marker)), m_progress(progress), m_problem(std::move(problem)) {}

    Presentation present(const Results& results, const Settings&) const override {
        const QString title =
            m_progress < 1 ? tr("%1% restored").arg(std::lround(100 * m_progress)) : tr("Restored");
        Presentation presentation{.panes = {{tr("Scrambled"), m_image.pictureOf(m_image.samples)},
                                            {title, m_image.pictureOf(results[0])}},
                                  .mainPane = 1,
                                  .problem = m_problem};
        presentation.figures = {Figure::count("width", tr("Width"), m_image.width()),
                                Figure::count("height", tr("Height"), m_image.height())};
        if (!m_problem.isEmpty())
            return presentation;
        const Array starts = toHost(results[1]);
        const std::int64_t unmarked = std::ranges::count(starts.values<std::int32_t>(), unscramble::noMarker);
        presentation.figures.push_back({"marker", tr("Marker"),
                                        m_marker.startsWith(u'#') ? QJsonValue(m_marker) : m_marker.toInt(),
                                        m_marker});
        presentation.figures.push_back(
            Figure::count("rows_without_marker", tr("Rows without marker"), unmarked));
        if (unmarked > 0)
            presentation.notes << tr("Rows without the marker stay as they are: %1 of %2.")
                                      .arg(countText(unmarked), countText(m_image.height()));
        presentation.hints.resolved = {{"marker", m_marker}};
        return presentation;
    }

    Inspection inspect(const Results& results, const Settings&, const PanePoint& point) const override {
        const Array& samples = point.pane == 0 ? m_image.samples : results[0];
        const int start = static_cast<int>(fetchElement(results[1], point.y()));
        const bool marked = start != unscramble::noMarker && m_problem.isEmpty();
        Inspection inspection{
            tr("x %1, y %2 · %3 · %4")
                .arg(QString::number(point.x()), QString::number(point.y()),
                     samplesText(m_image.pictureOf(samples), point.x(), point.y()),
                     marked ? tr("this row's marker starts at %1").arg(start) : tr("no marker in this row"))};
        if (marked)
            inspection.marks = {{0, QRectF(start, point.y(), 1, 1), Mark::Style::Outline}};
        const unscramble::Marker picked =
            unscramble::markerAt(toHost(samples.slice(point.y(), 1)), point.x(), 0);
        inspection.onClick = {{"marker", markerText(m_image, picked)}};
        return inspection;
    }

private:
    Image m_image;
    QString m_marker;
    double m_progress;
    QString m_problem;
};

class UnscrambleScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(UnscrambleScene)

public:
    UnscrambleScene()
        : Scene({.command = "unscramble",
                 .inputName = "IMAGE",
                 .title = tr("Unscramble"),
                 .summary = tr("Python Challenge level 16. Each row turns until its marker is at the left. "
                               "Drag Progress, or click a pixel to make it the marker."),
                 .filePatterns = imagePatterns,
                 .parameters = parameters(),
                 .ladder = unscrambleLadder()}) {}

    Claim claim(const InputFile& file) const override {
        if (file.kind != FileKind::Image)
            return {};
        return {Puzzle(readImage(file.readAll())).guess.score >= unmistakableScore
                    ? Claim::Strength::Likely
                    : Claim::Strength::Possible};
    }

    std::shared_ptr<const Document> open(const InputFile* input, const Settings&,
                                         const Effort&) const override {
        if (!input)
            return std::make_shared<Puzzle>(
                Image{scrambleRows(paintLandscape(720, 900, Hour::Dusk).samples, {0x2b, 0xff, 0xc8})});
        return naming(input->path, [&] {
            if (input->kind != FileKind::Image)
                input->refuseKind(tr("an image"));
            return std::make_shared<Puzzle>(readImage(input->readAll()));
        });
    }

    std::shared_ptr<const Job> plan(const Request& request) const override {
        const auto puzzle = request.documentAs<Puzzle>();
        const QString marker = request.settings.text("marker");
        const double progress = request.settings.real("progress");
        if (marker == u"none")
            refuse(tr("this version cannot estimate the shifts without a marker; name one, or use auto"));
        if (marker != u"auto")
            return std::make_shared<UnscrambleJob>(puzzle->image, parseMarker(puzzle->image, marker),
                                                   progress);
        if (puzzle->guess.score >= convincingScore)
            return std::make_shared<UnscrambleJob>(puzzle->image, puzzle->guess.marker, progress);
        const QString problem =
            tr("no marker stands out: the likeliest, %1, has a single run in only %2% of the rows; %3")
                .arg(markerText(puzzle->image, puzzle->guess.marker),
                     QString::number(std::lround(100 * puzzle->guess.score)),
                     request.purpose == Purpose::Window ? tr("click the marker")
                                                        : tr("name it with --marker"));
        return std::make_shared<UnscrambleJob>(puzzle->image, puzzle->guess.marker, 0, problem);
    }

    std::vector<Benchmark> benchmarks(bool quick) const override {
        const int side = quick ? 2048 : 16384;
        // The marker's value also turns up in the noise, once in 256 pixels, and must be told from the true
        // run.
        const auto makeWorkload = [=] {
            return unscramble::unscrambleWorkload(
                scrambleRows(randomArray({ElementType::UInt8, {side, side}}, 16), {195}), {195});
        };
        return {{tr("unscramble %1×%1, 8-bit").arg(side), makeWorkload, Benchmark::Yardstick::Copy, 0.7}};
    }

private:
    static std::vector<Parameter> parameters() {
        return {
            {.key = "marker",
             .label = tr("Marker"),
             .help = tr("A palette index, a grey level or a colour; auto takes the value that most rows have "
                        "one run of"),
             .kind = Parameter::Kind::Text,
             .defaultValue = "auto",
             .pattern = "none|[0-9]{1,5}|#([0-9a-fA-F]{6}){1,2}",
             .syntax = "auto|INDEX|#rrggbb",
             .belongsToInput = true},
            {.key = "progress",
             .label = tr("Progress"),
             .help = tr("How far the rows have moved into place, from 0 to 1"),
             .kind = Parameter::Kind::Real,
             .defaultValue = "1",
             .range = {0, 1},
             .slider = {{0, 1}},
             .belongsToInput = true},
        };
    }
};

} // namespace

const Scene& unscrambleScene() {
    static const UnscrambleScene scene;
    return scene;
}

} // namespace warpscope
