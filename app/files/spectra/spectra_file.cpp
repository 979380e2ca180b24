#include "app/files/spectra/spectra_file.h"

#include "app/files/arrays/array_file.h"
#include "app/files/folder.h"
#include "app/files/signatures.h"
#include "app/model/format.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace warpscope {
namespace {

// Text has line breaks, or many digits and spaces. Samples that all happen to be printable have neither.
bool couldBeSamples(const QByteArray& bytes, const QString& encoding) {
    const auto textual =
        std::ranges::count_if(bytes, [](char byte) { return byte == ' ' || (byte >= '0' && byte <= '9'); });
    return !isText(bytes, encoding) ||
           (!bytes.contains('\n') && !bytes.contains('\r') && textual < bytes.size() / 8);
}

// A raw file's header may be text.
Spectra openTextOrRaw(const InputFile& file, const SpectraLayout& layout, const Progress& progress) {
    if (!file.array.isEmpty())
        file.refuseKind(QObject::tr("a file with an array called %1").arg(quoted(file.array)));
    const qint64 offset = std::min(layout.offset, file.size);
    const bool isRaw =
        couldBeSamples(file.read(offset, std::min(file.size - offset, InputFile::headBytes)), file.encoding);
    if (isRaw && (layout.offset > 0 || layout.typeIsGiven))
        return openRawSpectra(file, layout);
    if (layout.offset > 0)
        refuse(QObject::tr("this is text, and --offset is for raw files; leave it out, as lines above the "
                           "numbers are skipped anyway"));
    try {
        return openTextSpectra(file, layout, progress);
    } catch (const InputError& error) {
        if (!isRaw)
            throw;
        refuse(QObject::tr("this is text or printable bytes, and %1; if these are raw samples, give their "
                           "type with --dtype")
                   .arg(error.what()));
    }
}

Spectra openFrameFile(const QString& path, const SpectraLayout& layout, const QString& encoding) {
    const InputFile file = readInputFile(path, encoding);
    return naming(path, [&] { return openSpectra(file, layout); });
}

// The first file may be damaged, so this returns the most common shape among the first few files.
Spectra usualOf(const QStringList& paths, const SpectraLayout& layout, const QString& encoding) {
    std::vector<Spectra> opened;
    QString problem;
    for (qsizetype i = 0; i < paths.size() && opened.size() < 3 && i < 20; ++i) {
        try {
            opened.push_back(openFrameFile(paths[i], layout, encoding));
        } catch (const InputError& error) {
            problem = problem.isEmpty() ? error.what() : problem;
        }
    }
    if (opened.empty())
        refuse(problem);
    const auto shapeOf = [](const Spectra& spectra) {
        return std::pair(spectra.volume.frames, spectra.volume.frame.shape);
    };
    return *std::ranges::max_element(opened, {}, [&](const Spectra& one) {
        return std::pair(std::ranges::count(opened, shapeOf(one), shapeOf), shapeOf(one));
    });
}

Spectra openFolder(const QString& folder, const SpectraLayout& layout, const QString& encoding) {
    const QStringList paths = frameFilesIn(folder);
    if (paths.isEmpty())
        refuse(QObject::tr("the folder holds no files"));
    for (const QString& path : paths)
        naming(path, [&] { checkFileName(path); });
    Spectra spectra = usualOf(paths, layout, encoding);
    const int framesInAFile = spectra.volume.frames;
    spectra.volume.frames = static_cast<int>(std::min<qint64>(paths.size() * framesInAFile, 1 << 30));
    spectra.volume.read = [=](int frame, const Array& into) {
        const QString& path = paths[frame / framesInAFile];
        const Spectra member = openFrameFile(path, layout, encoding);
        naming(path, [&] {
            const Shape found{member.volume.frames, member.lines(), member.samples()};
            if (const Shape wanted{framesInAFile, into.extent(0), into.extent(1)}; found != wanted)
                refuse(QObject::tr("its frames × lines × samples are %1, but the other files have %2")
                           .arg(shapeText(found).c_str(), shapeText(wanted).c_str()));
            convertSamples(member.readFrame(frame % framesInAFile), into);
        });
    };
    if (const qsizetype others = filesIn(folder).size() - paths.size(); others > 0)
        spectra.notes
            << QObject::tr("Files with a different extension from the frames were ignored: %1.").arg(others);
    return spectra;
}

Spectra openThorlabs(const QString& path, const SpectraLayout& layout) {
    Spectra spectra = openThorlabsSpectra(path, layout);
    if (layout.input == ScanInput::Bscans)
        refuse(QObject::tr("a Thorlabs scan is read as spectra; leave out --input bscans"));
    return spectra;
}

Spectra openByKind(const InputFile& file, const SpectraLayout& layout, const Progress& progress) {
    if (const QString folder = unpackedThorlabsFolder(file); !folder.isEmpty())
        return openThorlabs(folder, layout);
    switch (file.kind) {
    case FileKind::Folder:
        return openFolder(file.path, layout, file.encoding);
    case FileKind::Npy:
        return openNpySpectra(file, layout);
    case FileKind::Mat:
    case FileKind::Hdf5:
    case FileKind::Zip:
        return holdsNamedArrays(file) ? openArraySpectra(file, layout) : openThorlabs(file.path, layout);
    case FileKind::Binary:
        return openRawSpectra(file, layout);
    case FileKind::Text:
        return openTextOrRaw(file, layout, progress);
    case FileKind::Image:
        return layout.input == ScanInput::Spectra ? openPictureSpectra(file, layout)
                                                  : openPictureBscans(file, layout);
    case FileKind::Stream:
        break;
    case FileKind::Foreign:
        if (layout.offset > 0 && foreignFormatOf(file.head)->mayHoldRawSamples)
            return openRawSpectra(file, layout);
    }
    file.refuseKind(QObject::tr("spectra"));
}

} // namespace

QStringList frameFilesIn(const QString& folder) {
    std::map<QString, QStringList> byExtension;
    // A numeric suffix, as in frame.001, does not count as an extension.
    static const QRegularExpression number(R"(^\d+$)");
    for (const QString& path : filesIn(folder))
        byExtension[QFileInfo(path).suffix().toLower().remove(number)] << path;
    return byExtension.empty() ? QStringList()
                               : std::ranges::max_element(byExtension, {}, [](const auto& group) {
                                     return group.second.size();
                                 })->second;
}

bool couldBeRaw(const InputFile& file) {
    return file.kind == FileKind::Binary ||
           (file.kind == FileKind::Text && couldBeSamples(file.head, file.encoding));
}

Spectra openSpectra(const InputFile& file, const SpectraLayout& layout, const Progress& progress) {
    Spectra spectra = openByKind(file, layout, progress);
    spectra.isBscans = spectra.isBscans || layout.input == ScanInput::Bscans;
    return withCheckedSamples(std::move(spectra));
}

} // namespace warpscope
