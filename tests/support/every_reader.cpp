#include "tests/support/every_reader.h"

#include "app/files/images/image_file.h"
#include "app/files/locations/location_file.h"
#include "app/files/locations/map_file.h"
#include "app/files/npy_file.h"
#include "app/files/spectra/curve_file.h"
#include "app/files/spectra/layout_guess.h"
#include "app/files/spectra/octproz_file.h"
#include "app/files/spectra/spectra_file.h"
#include "app/files/stored/bookmark_file.h"
#include "app/files/tables/table_file.h"
#include "app/report/report_json.h"
#include "app/tours/tour_file.h"

namespace warpscope::test {

QStringList readersThatAccept(const QString& path, const QString& only) {
    using Reader = std::function<void(const InputFile&)>;
    const auto spectraAs = [](const SpectraLayout& layout) -> Reader {
        return [=](const InputFile& file) {
            const Spectra spectra = openSpectra(file, layout);
            spectra.readFrame(0);
            spectra.readFrame(spectra.volume.frames - 1);
        };
    };
    const std::pair<const char*, Reader> readers[] = {
        {"image", [](const InputFile& file) { readImage(file); }},
        {"array",
         [](const InputFile& file) {
             file.kind == FileKind::Npy ? void(readNpy(file.readAll())) : file.refuseKind({});
         }},
        {"spectra", spectraAs({})},
        {"short_lines", spectraAs({.samples = 4, .lines = 2})},
        {"pictures", spectraAs({.input = ScanInput::Spectra})},
        {"layout", [](const InputFile& file) { guessRawLayout(file) ? void() : file.refuseKind({}); }},
        {"curve", [](const InputFile& file) { readCurve(file, CurveRole::Calibration, 16); }},
        {"OCTproZ", [](const InputFile& file) { readOctprozSettings(file) ? void() : file.refuseKind({}); }},
        {"table", [](const InputFile& file) { readTable(file); }},
        {"location", [](const InputFile& file) { readLocation(file); }},
        {"palette", [](const InputFile& file) { readMap(file); }},
        {"tour", [](const InputFile& file) { readTour(file.path); }},
        {"bookmarks", [](const InputFile& file) { readBookmarks(file.path); }},
        {"report", [](const InputFile& file) { readReport(file.path); }}};
    QStringList accepted;
    for (const auto& [name, read] : readers) {
        if (!only.isEmpty() && only != name)
            continue;
        try {
            read(readInputFile(path));
            accepted << name;
        } catch (const InputError&) {
            continue;
        }
    }
    return accepted;
}

} // namespace warpscope::test
