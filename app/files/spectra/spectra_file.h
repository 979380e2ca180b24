#pragma once

#include "app/files/images/image.h"
#include "app/files/spectra/spectra.h"
#include "compute/core/progress.h"

// Reads raw spectra, or finished B-scans, from optical coherence tomography (OCT). A line is one spectrum,
// and a frame is the lines of one B-scan. openSpectra() calls one of the readers below, which all return
// Spectra (spectra.h). curve_file.h reads the calibration data that goes with them.
namespace warpscope {

/// Detects the format from the content. Frames are read on demand where the format allows it.
Spectra openSpectra(const InputFile& file, const SpectraLayout& layout, const Progress& progress = {});

/// The files that have the folder's most common extension, in natural order (2 before 10).
QStringList frameFilesIn(const QString& folder);

/// Binary data in no known format, or bytes that only happen to have no control characters.
bool couldBeRaw(const InputFile& file);
Spectra openRawSpectra(const InputFile& file, const SpectraLayout& layout);
/// The array must be lines × samples, or frames × lines × samples.
Spectra openNpySpectra(const InputFile& file, const SpectraLayout& layout);
/// The same frames from any source. `read` fills an array of the layout's type with that frame's bytes.
Spectra rawSpectraFrom(Spectra frames, const SpectraLayout& layout,
                       std::function<void(int, const Array&)> read);
/// Throws InputError if the layout's options do not go together.
void checkRawLayout(const SpectraLayout& layout);
/// Reads `count` values of the layout's type. `first` is an index that counts from the end of the header.
Array readRawValues(const InputFile& file, const SpectraLayout& layout, qint64 first, qint64 count);

/// Opens the scanner's text format (one value per line) or a text matrix. A large file of plain numbers is
/// only indexed, and each frame is read on demand.
Spectra openTextSpectra(const InputFile& file, const SpectraLayout& layout, const Progress& progress);
/// The first values of a file that has one value per line. Returns a null array for any other text.
Array firstValuesOfColumn(const InputFile& file);

/// Opens the array that `file` or `layout` names, or else the largest. MATLAB's axes are samples × lines
/// (× frames), and the others' are the reverse.
Spectra openArraySpectra(const InputFile& file, const SpectraLayout& layout);
/// Does not read the rest of a stack.
Image firstPageOf(const InputFile& file);
/// A picture's rows are lines, and its pages are frames.
Spectra openPictureSpectra(const InputFile& file, const SpectraLayout& layout);
/// A picture's columns are lines, and its pages are frames.
Spectra openPictureBscans(const InputFile& file, const SpectraLayout& layout);

/// Opens a Thorlabs .oct or its unpacked folder: the raw scan lines, the chirp, the background and the
/// spacing.
Spectra openThorlabsSpectra(const QString& path, const SpectraLayout& layout);
/// The folder of an unpacked .oct, if `file` is that, its data folder or its Header.xml. Otherwise empty.
QString unpackedThorlabsFolder(const InputFile& file);

} // namespace warpscope
