#include "app/files/spectra/curve_file.h"

#include "app/files/npy_file.h"
#include "app/files/spectra/octproz_file.h"
#include "app/files/spectra/spectra_file.h"
#include "app/files/tables/number_table.h"
#include "app/files/tables/plain_numbers.h"
#include "app/files/text_encoding.h"
#include "app/model/format.h"
#include "compute/fingerprint/calibration.h"

#include <QIODevice>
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

Curve chooseCurve(const NamedCurves& curves, CurveRole role) {
    const char* hints[] = {"klinear|k_lin|resampl|calib|cali$|index|table|chirp|position|wavelength|lambda",
                           "dispers|phase|phi$", "background|^bg$|dark|reference"};
    const QRegularExpression hint(hints[static_cast<int>(role)], QRegularExpression::CaseInsensitiveOption);
    const QStringList names = curves.keys();
    if (names.isEmpty())
        refuse(QObject::tr("expected a list of at least 2 numbers, but the file has none"));
    const QStringList likely = names.size() == 1 ? names : names.filter(hint);
    if (likely.size() != 1)
        refuse(QObject::tr("the file has several lists: %1; save the one you need in its own file")
                   .arg((likely.isEmpty() ? names : likely).join(", ")));
    return curves.value(likely.front());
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

Curve textCurve(const InputFile& file, CurveRole role, int points) {
    if (const std::optional<OctprozSettings> settings = readOctprozSettings(file)) {
        const Curve& coefficients =
            role == CurveRole::Calibration ? settings->resampling : settings->dispersion;
        if (role == CurveRole::Background || coefficients.empty())
            refuse(
                QObject::tr("these OCTproZ settings have no coefficients for this curve under [processing]"));
        return fingerprint::polynomialCurve(coefficients, points);
    }
    const QByteArray text = toUtf8(file.readAll());
    if (!QString::fromUtf8(text.left(200)).contains(QRegularExpression(R"(^\s*(\{|\[\s*[-\d\[{]))")))
        return curveOf(readNumberTable(text).values);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull())
        refuse(QObject::tr("line %1: the JSON is damaged or truncated: %2")
                   .arg(text.left(error.offset).count('\n') + 1)
                   .arg(error.errorString()));
    NamedCurves curves;
    collectJsonCurves(document.isArray() ? QJsonValue(document.array()) : document.object(), {}, curves);
    return chooseCurve(curves, role);
}

} // namespace

std::vector<double> readCurve(const InputFile& file, CurveRole role, int points) {
    if (file.size > largestCurveFile && file.kind != FileKind::Mat)
        refuse(QObject::tr("a table may have up to %1 bytes, and this file has %2")
                   .arg(countText(largestCurveFile), countText(file.size)));
    Curve curve;
    switch (file.kind) {
    case FileKind::Npy:
        curve = curveOf(readNpy(file.readAll()).values);
        break;
    case FileKind::Mat:
        curve = chooseCurve(readMatVectors(file), role);
        break;
    case FileKind::Text:
        curve = textCurve(file, role, points);
        break;
    case FileKind::Binary:
        curve = binaryCurve(file);
        break;
    default:
        file.refuseKind(QObject::tr("a table of numbers"));
    }
    if (const auto bad = std::ranges::find_if_not(curve, [](double entry) { return std::isfinite(entry); });
        bad != curve.end())
        refuse(QObject::tr("entry %1 is %2; expected a finite number").arg(bad - curve.begin()).arg(*bad));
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
