#include "app/scenes/fingerprint/scan.h"

#include "app/files/spectra/layout_guess.h"
#include "app/files/spectra/octproz_file.h"
#include "app/files/spectra/spectra_file.h"
#include "app/scenes/common/text_input.h"
#include "compute/fingerprint/simulation.h"

namespace warpscope {
namespace {

constexpr int largeSampleFrames = 400;

Spectra simulatedSpectra(const Settings& settings, const WorkContext& context) {
    const bool large = !settings[keys::sample]
                           ? context.isInteractive && context.processor() == Processor::Gpu
                           : settings[keys::sample] == SampleSize::Large;
    fingerprint::Fingertip finger{.seed = static_cast<unsigned>(settings[keys::seed]),
                                  .noise = settings[keys::noise],
                                  .coverGlass = settings[keys::coverGlass]};
    if (large) {
        finger.frames = largeSampleFrames;
        finger.lines = 500;
        finger.pitchMicrons = 25;
    }
    return {.volume = fingerprint::Volume::of(finger.scan(context.stop)),
            .pitchMicrons = {finger.pitchMicrons, finger.pitchMicrons},
            .micronsPerFringe = fingerprint::simulatedMicronsPerFringe};
}

// A bidirectional scanner records every other frame in reverse line order.
void flipAlternateFrames(fingerprint::Volume& volume) {
    volume.read = [read = volume.read](int frame, const Array& into) {
        read(frame, into);
        const std::int64_t lines = into.extent(0);
        for (std::int64_t line = 0; frame % 2 == 1 && line < lines / 2; ++line) {
            const Array near = into.slice(line, 1);
            std::swap_ranges(near.bytes(), near.bytes() + near.byteCount(),
                             into.slice(lines - 1 - line, 1).bytes());
        }
    };
}

std::optional<OctprozSettings> octprozSettingsIn(const Settings& settings) {
    const QString path = settings[keys::calibration];
    if (path.isEmpty())
        return std::nullopt;
    const InputFile file = readArrayFile(path, encodingIn(settings));
    return naming(path, [&] { return readOctprozSettings(file); });
}

} // namespace

SpectraLayout layoutFrom(const Settings& settings) {
    const std::optional<OctprozSettings> octproz = octprozSettingsIn(settings);
    SpectraLayout layout = octproz ? octproz->layout.value_or(SpectraLayout()) : SpectraLayout();
    if (settings[keys::samples])
        layout.samples = settings[keys::samples];
    if (settings[keys::lines])
        layout.lines = settings[keys::lines];
    layout.typeIsGiven = settings[keys::dtype].has_value();
    if (layout.typeIsGiven)
        layout.type = rawTypeNamed(*settings[keys::dtype]);
    layout.offset = settings[keys::offset];
    layout.bigEndian = settings[keys::bigEndian];
    const bool octprozShifts = octproz && octproz->shiftsBits && layout.type != ElementType::Float32;
    layout.shift = octprozShifts && settings[keys::shift] == 0 ? 4 : settings[keys::shift];
    layout.readsPictures = settings[keys::input] == ScanInput::Spectra;
    layout.repeats = settings[keys::repeats];
    layout.variable = settings[keys::variable].value_or(QString());
    return layout;
}

Scan::Scan(const InputFile* input, const Settings& settings, const WorkContext& context)
    : m_path(input ? input->path : QString()) {
    const std::optional<OctprozSettings> octproz = octprozSettingsIn(settings);
    if (const QString curve = octproz ? findCustomCurve(*octproz, settings[keys::calibration]) : QString();
        !curve.isEmpty())
        linkedFiles << curve;
    const auto finish = [&] {
        if (settings[keys::flip])
            flipAlternateFrames(m_spectra.volume);
        findMiddleFrame();
    };
    if (!input) {
        m_spectra = simulatedSpectra(settings, context);
        sizeChosen = QString::number(frames());
        windowChoices = {
            keys::sample.to(frames() == largeSampleFrames ? SampleSize::Large : SampleSize::Small)};
        finish();
        return;
    }
    if (const QString folder = unpackedThorlabsFolder(*input); !folder.isEmpty() && folder != m_path)
        linkedFiles << folder;
    isText = input->kind == FileKind::Text;
    const SpectraLayout layout = layoutFrom(settings);
    naming(input->path, [&] {
        m_spectra = openSpectra(*input, layout, context);
        finish();
    });
    if (octproz && octproz->compensatesDispersion && !settings[keys::dispersion] &&
        octproz->dispersion != std::vector<double>(octproz->dispersion.size()))
        m_spectra.notes << QObject::tr(
            "The OCTproZ settings compensate dispersion. To apply that, give them as --dispersion too.");
}

void Scan::findMiddleFrame() {
    constexpr int mostTried = 16;
    QString firstProblem;
    for (int tried = 0; tried < std::min(frames(), mostTried); ++tried) {
        const int number = (frames() / 2 + tried) % frames();
        try {
            m_middle = readFrame(number, [&](const QString& problem) { m_skipped[number] = problem; });
            return;
        } catch (const InputError& error) {
            firstProblem = tried == 0 ? error.what() : firstProblem;
        }
    }
    refuse(firstProblem);
}

Scan::Frame Scan::readFrame(int number, const std::function<void(const QString&)>& noteProblem) const {
    try {
        const Array values = m_spectra.readFrame(number);
        return {number, values, finiteRange(values)};
    } catch (const InputError& error) {
        noteProblem(error.what());
        refuse(frames() > 1 ? QObject::tr("frame %1: %2").arg(number).arg(error.what()) : error.what());
    }
}

Scan::Frame ScanCache::frame(const Scan& scan, int number) {
    const auto read = [&] {
        return scan.readFrame(number, std::bind_front(&ScanCache::noteBadFrame, this, number));
    };
    return number == scan.middleFrame().number ? scan.middleFrame() : m_lastFrame.get(number, read);
}

void ScanCache::stream(const Scan& scan, const std::vector<int>& frames, fingerprint::VolumePass pass,
                       const WorkContext& context) {
    pass.processor = context.processor();
    pass.take = [this, take = pass.take](int frame, const Array& result, const std::string& problem) {
        if (result.isNull())
            noteBadFrame(frame, QString::fromStdString(problem));
        take(frame, result, problem);
    };
    const Stopwatch stopwatch;
    fingerprint::streamFrames(scan.spectra().volume, frames, pass, context.stop);
    if (context.extraTimes) {
        context.extraTimes->times.kernel += stopwatch.elapsed();
        context.extraTimes->isOverlapped = true;
    }
}

void ScanCache::noteBadFrame(int number, const QString& problem) {
    const std::scoped_lock lock(m_mutex);
    m_badFrames[number] = problem;
}

std::map<int, QString> ScanCache::badFrames(const Scan& scan) {
    const std::scoped_lock lock(m_mutex);
    m_badFrames.insert(scan.skippedFrames().begin(), scan.skippedFrames().end());
    return m_badFrames;
}

} // namespace warpscope
