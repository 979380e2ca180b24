#include "app/files/spectra/spectra_file.h"

#include "app/files/natural_order.h"

#include <QDir>
#include <QRegularExpression>

namespace warpscope {
namespace {

// A raw file's header may be text, and its samples may happen to be printable.
bool onlyLooksLikeText(const InputFile& file, const SpectraLayout& layout) {
    const auto digits =
        std::ranges::count_if(file.head, [](char byte) { return byte >= '0' && byte <= '9'; });
    return layout.offset > 0 || (layout.typeIsGiven && digits < file.head.size() / 8);
}

Spectra openFrameFile(const QString& path, const SpectraLayout& layout) {
    const InputFile file = readInputFile(path);
    return naming(path, [&] { return openSpectra(file, layout); });
}

// The first file may be damaged, so this returns the most common shape among the first few files.
Spectra usualOf(const QStringList& paths, const SpectraLayout& layout) {
    std::vector<Spectra> opened;
    QString problem;
    for (qsizetype i = 0; i < paths.size() && opened.size() < 3 && i < 20; ++i) {
        try {
            opened.push_back(openFrameFile(paths[i], layout));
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

Spectra openFolder(const QString& folder, const SpectraLayout& layout) {
    const QStringList paths = frameFilesIn(folder);
    if (paths.isEmpty())
        refuse(QObject::tr("the folder holds no files"));
    Spectra spectra = usualOf(paths, layout);
    const int framesInAFile = spectra.volume.frames;
    spectra.volume.frames = static_cast<int>(std::min<qint64>(paths.size() * framesInAFile, 1 << 30));
    spectra.volume.read = [=](int frame, const Array& into) {
        const QString& path = paths[frame / framesInAFile];
        const Spectra member = openFrameFile(path, layout);
        naming(path, [&] {
            const Shape found{member.volume.frames, member.lines(), member.samples()};
            if (const Shape wanted{framesInAFile, into.extent(0), into.extent(1)}; found != wanted)
                refuse(QObject::tr("its frames × lines × samples are %1, but the other files have %2")
                           .arg(shapeText(found).c_str(), shapeText(wanted).c_str()));
            convertSamples(member.readFrame(frame % framesInAFile), into);
        });
    };
    if (const qsizetype others = QDir(folder).entryList(QDir::Files).size() - paths.size(); others > 0)
        spectra.notes
            << QObject::tr("Files with a different extension from the frames were ignored: %1.").arg(others);
    return spectra;
}

} // namespace

QStringList frameFilesIn(const QString& folder) {
    std::map<QString, std::multimap<QString, QString>> byExtension;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
        // A numeric suffix, as in frame.001, does not count as an extension.
        const QString extension = file.suffix().toLower().remove(QRegularExpression(R"(^\d+$)"));
        byExtension[extension].emplace(naturalKey(file.fileName()), file.filePath());
    }
    QStringList paths;
    if (byExtension.empty())
        return paths;
    for (const auto& [key, path] : std::ranges::max_element(byExtension, {}, [](const auto& group) {
                                       return group.second.size();
                                   })->second)
        paths << path;
    return paths;
}

Spectra openSpectra(const InputFile& file, const SpectraLayout& layout, const Progress& progress) {
    switch (file.kind) {
    case FileKind::Folder:
        return openFolder(file.path, layout);
    case FileKind::Npy:
        return openNpySpectra(file, layout);
    case FileKind::Mat:
        return openMatSpectra(file, layout);
    case FileKind::Zip:
        return openThorlabsSpectra(file, layout);
    case FileKind::Binary:
        return openRawSpectra(file, layout);
    case FileKind::Text:
        return onlyLooksLikeText(file, layout) ? openRawSpectra(file, layout)
                                               : openTextSpectra(file, layout, progress);
    case FileKind::Image:
        break;
    }
    file.refuseKind(QObject::tr("spectra"));
}

} // namespace warpscope
