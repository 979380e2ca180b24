#include "app/files/locations/location_file.h"

#include "app/files/images/image_file.h"
#include "app/files/images/png_file.h"
#include "app/model/format.h"

namespace warpscope {
namespace {

constexpr qint64 largestFile = 16 << 20;

bool isPng(const InputFile& file) {
    return imageFormatOf(file.head) == u"PNG";
}

bool isLocationText(const QString& text) {
    return isF3(text) || isXpf(text) || isPar(text) || isKfr(text);
}

} // namespace

bool isLocation(const InputFile& file) {
    if (isPng(file))
        return isLocationText(decodeText(pngComment(file)).string());
    return file.kind == FileKind::Text && isLocationText(file.firstLines().string());
}

Location readLocation(const InputFile& file, const LocationChoice& choice) {
    if (isPng(file)) {
        const QString comment = decodeText(pngComment(file)).string();
        if (!isLocationText(comment))
            refuse(QObject::tr("this PNG has no location in its Comment; for a puzzle, use --decode"));
        return readLocation(comment, choice);
    }
    if (file.kind != FileKind::Text)
        file.refuseKind(QObject::tr("a location (.kfr, .f3.toml, .xpf, .par, or a PNG that contains one)"));
    if (file.size > largestFile)
        refuse(QObject::tr("a location may have up to %1 bytes, and this has %2")
                   .arg(countText(largestFile), countText(file.size)));
    return readLocation(file.text().string(), choice);
}

Location readLocation(const QString& text, const LocationChoice& choice) {
    if (isPar(text))
        return readPar(text, choice.entry);
    if (!choice.entry.isEmpty())
        refuse(QObject::tr("only a Fractint .par has entries to choose from"));
    if (isF3(text))
        return readF3(text);
    if (isXpf(text))
        return readXpf(text, choice.aspect);
    if (!isKfr(text))
        refuse(QObject::tr(
            "expected a location (.kfr, .f3.toml, .xpf or .par), but this is text of another kind"));
    return readKfr(text);
}

} // namespace warpscope
