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
                                  .coverGlass = settings[keys::coverGlass],
                                  .tilt = settings[keys::tilt] / fingerprint::simulatedMicronsPerFringe,
                                  .isGlossy = settings[keys::glossy]};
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

void groupRepeatedFrames(Spectra& spectra, int repeats) {
    fingerprint::Volume& volume = spectra.volume;
    if (repeats > volume.frames)
        refuse(QObject::tr("--average-frames is %1, but there are only %2 frames")
                   .arg(repeats)
                   .arg(volume.frames));
    if (volume.frame.count() * repeats > std::int64_t{1} << 29)
        refuse(QObject::tr("%1 frames of this size are too many to average at once").arg(repeats));
    if (volume.frames % repeats != 0)
        spectra.notes << QObject::tr("Frames after the last whole group of repeats were ignored: %1.")
                             .arg(volume.frames % repeats);
    volume.read = [read = volume.read, repeats, lines = spectra.lines()](int frame, const Array& into) {
        for (int repeat = 0; repeat < repeats; ++repeat)
            read(frame * repeats + repeat, into.slice(std::int64_t{repeat} * lines, lines));
    };
    volume.frames /= repeats;
    volume.frame.shape[0] *= repeats;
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
    layout.input = settings[keys::input];
    layout.repeats = settings[keys::repeats];
    layout.variable = settings[keys::variable].value_or(QString());
    return layout;
}

Scan::Scan(const InputFile* input, const Settings& settings, const WorkContext& context)
    : m_path(input ? input->path : QString()),
      m_averaging{settings[keys::averageLines], settings[keys::averageFrames]} {
    const std::optional<OctprozSettings> octproz = octprozSettingsIn(settings);
    if (const QString curve = octproz ? findCustomCurve(*octproz, settings[keys::calibration]) : QString();
        !curve.isEmpty())
        linkedFiles << curve;
    const auto finish = [&] {
        arrangeFrames(settings);
        findMiddleFrame(frames() / 2, mostTriedFrames);
    };
    if (!input) {
        if (settings[keys::input] == ScanInput::Bscans)
            refuse(QObject::tr("the built-in sample is spectra; --input bscans needs a file"));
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
        if (input->kind == FileKind::Stream)
            openStream(*input, layout, settings, context);
        else
            m_spectra = openSpectra(*input, layout, context);
        if (!m_recording)
            finish();
    });
    if (octproz && octproz->compensatesDispersion && !settings[keys::dispersion] &&
        octproz->dispersion != std::vector<double>(octproz->dispersion.size()))
        m_spectra.notes << QObject::tr(
            "The OCTproZ settings compensate dispersion. To apply that, give them as --dispersion too.");
}

void Scan::arrangeFrames(const Settings& settings) {
    if (m_spectra.lines() % m_averaging.lines != 0)
        refuse(QObject::tr("a frame's %1 lines cannot be averaged in groups of %2 (--average-lines)")
                   .arg(m_spectra.lines())
                   .arg(m_averaging.lines));
    if (settings[keys::flip])
        flipAlternateFrames(m_spectra.volume);
    if (m_averaging.frames > 1)
        groupRepeatedFrames(m_spectra, m_averaging.frames);
}

void Scan::findMiddleFrame(int first, int mostTried) {
    QString firstProblem;
    for (int tried = 0; tried < std::min(frames(), mostTried); ++tried) {
        const int number = (first + tried) % frames();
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

} // namespace warpscope
