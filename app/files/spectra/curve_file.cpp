#include "app/files/spectra/curve_file.h"

#include "app/files/arrays/array_file.h"
#include "app/files/npy_file.h"
#include "app/files/spectra/octproz_file.h"
#include "app/files/spectra/spectra_file.h"
#include "app/files/tables/number_table.h"
#include "app/files/tables/plain_numbers.h"
#include "app/model/format.h"
#include "compute/fingerprint/calibration.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

namespace warpscope {
namespace {

using Curve = std::vector<double>;
using NamedCurves = QMap<QString, Curve>;
constexpr qint64 largestCurveFile = qint64{64} << 20;

Curve curveOf(const Array& entries) {
    if (entries.count() < 2 || std::ranges::max(entries.shape()) != entries.count())
        refuse(QObject::tr("expected one row or column of at least 2 entries, but found %1")
                   .arg(shapeText(entries.shape()).c_str()));
    Curve curve(entries.count());
    for (std::int64_t entry = 0; entry < entries.count(); ++entry)
        curve[entry] = entries.at(entry);
    return curve;
}

// The share of entries that are extreme or jump sharply. It is high when other data is misread as floats.
double implausibility(const Curve& curve) {
    double absurd = 0;
    for (std::size_t j = 1; j < curve.size(); ++j) {
        const double size = std::abs(curve[j]);
        const double before = std::abs(curve[j - 1]);
        absurd += !std::isfinite(size) || (size != 0 && (size < 1e-12 || size > 1e12)) || size > 8 * before ||
                  before > 8 * size;
    }
    return absurd / static_cast<double>(curve.size());
}

Curve binaryCurve(const InputFile& file) {
    if (file.size % 4 != 0 || file.size < 8)
        refuse(QObject::tr("expected float32 entries of 4 bytes or float64 entries of 8, but the file has %1 "
                           "bytes; it may be truncated")
                   .arg(countText(file.size)));
    const auto readAs = [&](ElementType type) {
        const Array entries(type, {file.size / byteSize(type)});
        file.read(0, file.size, entries.bytes());
        return curveOf(entries);
    };
    Curve curve = readAs(ElementType::Float32);
    // A pair of float32 values can also look like a valid float64, so float32 is preferred.
    if (const Curve wide = file.size % 8 == 0 && file.size >= 16 ? readAs(ElementType::Float64) : Curve();
        !wide.empty() && implausibility(curve) > 0.4 && implausibility(wide) < implausibility(curve))
        curve = wide;
    if (curve.size() > 8 && implausibility(curve) > 0.4)
        refuse(QObject::tr("its %1 bytes do not look like float32 or float64 values (entry 1 would be %2); "
                           "it may have been saved as integers, so save it again as float32")
                   .arg(countText(file.size))
                   .arg(curve[1]));
    return curve;
}

// `read` gives the values under one of the names.
StoredCurve chosenCurve(const InputFile& file, CurveRole role, const QStringList& names,
                        const std::function<Curve(qsizetype)>& read) {
    const qsizetype chosen = chooseCurveName(names, role, file.array);
    StoredCurve curve{read(chosen), names[chosen].contains("chirp", Qt::CaseInsensitive) ? "position" : ""};
    if (names.size() > 1 && file.array.isEmpty())
        curve.notes << QObject::tr("%1 was read from %2; FILE:NAME picks another.")
                           .arg(quoted(names[chosen]), QFileInfo(file.path).fileName());
    return curve;
}

StoredCurve namedCurve(const InputFile& file, CurveRole role) {
    constexpr std::int64_t longest = 1 << 20;
    std::vector<NamedArray> arrays = arraysIn(file);
    const auto isOther = [](const NamedArray& array) {
        return !array.isVector() || array.layout.count() > longest;
    };
    const bool hasOthers = std::ranges::any_of(arrays, isOther);
    if (file.array.isEmpty())
        std::erase_if(arrays, isOther);
    StoredCurve curve = chosenCurve(file, role, namesOf(arrays), [&](qsizetype chosen) {
        if (isOther(arrays[chosen]))
            refuse(QObject::tr("expected one row or column of up to %1 entries, but %2 is %3")
                       .arg(countText(longest), quoted(arrays[chosen].name),
                            shapeText(arrays[chosen].layout.shape).c_str()));
        return curveOf(arrays[chosen].readAll());
    });
    curve.isBesideSpectra = hasOthers;
    return curve;
}

// An entry that is not a number becomes NaN. readCurve() then reports its index.
void collectJsonCurves(const QJsonValue& value, const QString& name, NamedCurves& curves) {
    const QJsonArray list = value.toArray();
    if (list.size() == 1)
        collectJsonCurves(list.first(), name, curves);
    if (list.size() > 1 && (list.first().isDouble() || list.last().isDouble())) {
        Curve& curve = curves[curves.contains(name) ? name + " (again)" : name];
        for (const QJsonValue entry : list)
            curve.push_back(entry.toDouble(std::nan("")));
    }
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        collectJsonCurves(member.value(), member.key(), curves);
}

StoredCurve jsonCurve(const InputFile& file, const QByteArray& text, CurveRole role) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull())
        refuse(QObject::tr("line %1: the JSON is damaged or truncated: %2")
                   .arg(text.left(error.offset).count('\n') + 1)
                   .arg(error.errorString()));
    NamedCurves curves;
    collectJsonCurves(document.isArray() ? QJsonValue(document.array()) : document.object(), {}, curves);
    return chosenCurve(file, role, curves.keys(),
                       [&](qsizetype chosen) { return *std::next(curves.begin(), chosen); });
}

// A column is chosen by its name, or by its number from 0.
StoredCurve columnCurve(const InputFile& file, const NumberTable& table, CurveRole role) {
    const std::int64_t columns = table.values.extent(1);
    StoredCurve curve;
    if (file.array.isEmpty() && (columns == 1 || columns >= table.values.extent(0))) {
        curve.values = curveOf(table.values);
    } else {
        QStringList numbers;
        for (int column = 0; column < columns; ++column)
            numbers << QString::number(column + (table.hadRowNumbers ? 1 : 0));
        const bool byNumber =
            table.names.isEmpty() || (numbers.contains(file.array) && !table.names.contains(file.array));
        curve = chosenCurve(file, role, byNumber ? numbers : table.names, [&](qsizetype chosen) {
            return curveOf(permuted(table.values, {1, 0}).slice(chosen, 1));
        });
        curve.isBesideSpectra = true;
    }
    // OCTproZ's curve file is known by its header, so skipping that is no guess.
    if (table.names == QStringList("Sample Value"))
        curve.kind = "index";
    for (const QString& note : curve.kind == u"index" ? QStringList() : table.notes)
        curve.notes << QFileInfo(file.path).fileName() + ": " + note;
    return curve;
}

Curve customOctprozCurve(const InputFile& file, const OctprozSettings& settings, QStringList& notes) {
    const QString path = findCustomCurve(settings, file.path);
    if (path.isEmpty())
        refuse(
            QObject::tr(
                "custom_resampling is on, but its curve %1 is not found; put that file beside these settings")
                .arg(quoted(*settings.customCurve)));
    notes << QObject::tr("OCTproZ's custom resampling curve was read from %1.").arg(path);
    const InputFile custom = readInputFile(path, file.encoding);
    return naming(path, [&] {
        if (custom.kind != FileKind::Text || custom.size > largestCurveFile)
            custom.refuseKind(QObject::tr("an OCTproZ curve file"));
        return curveOf(readNumberTable(custom.text()).values);
    });
}

// OCTproZ leaves room for its interpolation, so a few entries at the ends are nearly always moved.
void clampAsOctproz(StoredCurve& curve, int samples) {
    const double last = std::max(1, samples - 3);
    std::int64_t moved = 0;
    for (double& entry : curve.values) {
        moved += entry < 0 || entry > last;
        entry = std::clamp(entry, 0.0, last);
    }
    if (moved > 4 + std::ssize(curve.values) / 50)
        curve.notes << QObject::tr(
                           "OCTproZ's curve leaves the line, so %1 entries were limited to 0 to %2, as "
                           "OCTproZ does; it may be for another line length.")
                           .arg(moved)
                           .arg(last);
}

StoredCurve octprozCurve(const InputFile& file, const OctprozSettings& settings, CurveRole role, int points) {
    const bool isCalibration = role == CurveRole::Calibration;
    const Curve& coefficients = isCalibration ? settings.resampling : settings.dispersion;
    const bool isOn = isCalibration ? settings.resamples : settings.compensatesDispersion;
    const bool isCustom = isCalibration && settings.customCurve;
    if (role == CurveRole::Background || (isOn && !isCustom && coefficients.empty()))
        refuse(QObject::tr("these OCTproZ settings have no coefficients for this curve under [processing]"));
    StoredCurve curve{
        .kind = "index", .isFromOctproz = true, .notes = isCalibration ? settings.notes : QStringList()};
    if (!isOn) {
        curve.values = isCalibration ? fingerprint::evenlySpaced(0, points - 1, points) : Curve(points);
        curve.notes
            << (isCalibration
                    ? QObject::tr("The OCTproZ settings turn resampling off, so none is applied.")
                    : QObject::tr(
                          "The OCTproZ settings turn dispersion compensation off, so none is applied."));
        return curve;
    }
    curve.values = isCustom ? customOctprozCurve(file, settings, curve.notes)
                            : fingerprint::polynomialCurve(coefficients, points);
    if (isCalibration)
        clampAsOctproz(curve, points);
    return curve;
}

StoredCurve textCurve(const InputFile& file, CurveRole role, int points) {
    if (const std::optional<OctprozSettings> settings = readOctprozSettings(file))
        return octprozCurve(file, *settings, role, points);
    const Text text = file.text();
    static const QRegularExpression json(R"(^\s*(\{|\[\s*[-\d\[{]))");
    return QString::fromUtf8(text.utf8.left(200)).contains(json)
               ? jsonCurve(file, text.utf8, role)
               : columnCurve(file, readNumberTable(text), role);
}

StoredCurve anyCurve(const InputFile& file, CurveRole role, int points) {
    if (holdsNamedArrays(file))
        return namedCurve(file, role);
    if (role == CurveRole::Calibration &&
        (file.kind == FileKind::Zip || !unpackedThorlabsFolder(file).isEmpty())) {
        StoredCurve chirp{
            .values = openSpectra(file, {}).positions, .kind = "position", .isBesideSpectra = true};
        if (chirp.values.empty())
            refuse(QObject::tr("this Thorlabs scan has no chirp"));
        return chirp;
    }
    if (file.kind != FileKind::Npy && file.kind != FileKind::Text && file.kind != FileKind::Binary)
        file.refuseKind(QObject::tr("a table of numbers"));
    if (file.size > largestCurveFile)
        refuse(QObject::tr("a table may have up to %1 bytes, and this file has %2")
                   .arg(countText(largestCurveFile), countText(file.size)));
    if (file.kind == FileKind::Text)
        return textCurve(file, role, points);
    return {file.kind == FileKind::Npy ? curveOf(readNpy(file.readAll()).values) : binaryCurve(file)};
}

} // namespace

StoredCurve readCurve(const InputFile& file, CurveRole role, int points) {
    StoredCurve curve = anyCurve(file, role, points);
    const Curve& values = curve.values;
    if (const auto bad = std::ranges::find_if_not(values, [](double entry) { return std::isfinite(entry); });
        bad != values.end())
        refuse(QObject::tr("entry %1 is %2; expected a finite number").arg(bad - values.begin()).arg(*bad));
    // Nothing in its content tells Thorlabs' Chirp.data or Chirp.dat from an index table.
    if (curve.kind.isEmpty() && QFileInfo(file.path).fileName().contains("chirp", Qt::CaseInsensitive))
        curve.kind = "position";
    return curve;
}

void writeCurve(const std::vector<double>& curve, const QString& extension, QIODevice& device) {
    const Array narrow = toFloat32(Array::from(curve));
    if (extension == u"bin")
        device.write(reinterpret_cast<const char*>(narrow.bytes()), narrow.byteCount());
    else if (extension == u"csv")
        writeOctprozCurve(curve, device);
    else if (extension == u"npy")
        writeNpy({narrow}, device);
    else
        writeOneValueALine(Array::from(curve), device);
}

} // namespace warpscope
