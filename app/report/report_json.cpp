#include "app/report/report_json.h"

#include "app/files/input_file.h"
#include "app/files/json_file.h"

#include <QJsonArray>

namespace warpscope {
namespace {

constexpr int formatVersion = 1;
constexpr qint64 largestReport = 16 << 20;

QJsonObject toJson(const Launch& launch) {
    const auto shape = [](const std::array<unsigned, 3>& sides) {
        return QJsonArray{1.0 * sides[0], 1.0 * sides[1], 1.0 * sides[2]};
    };
    return {{"kernel", launch.kernel.c_str()},
            {"blocks", shape(launch.blocks)},
            {"threads", shape(launch.threads)},
            {"registers", launch.registers},
            {"shared_bytes", static_cast<qint64>(launch.sharedBytes)},
            {"occupancy", launch.occupancy},
            {"fill", launch.fill},
            {"count", static_cast<qint64>(launch.count)}};
}

QJsonObject toJson(const SweepPoint& point) {
    return {{"items", point.items},
            {"holder_ms", point.holder.count()},
            {"kernel_ms", point.kernel.count()},
            {"end_to_end_ms", point.endToEnd.count()}};
}

template <typename T>
QJsonArray listOf(const std::vector<T>& items) {
    QJsonArray list;
    for (const T& item : items)
        list.append(toJson(item));
    return list;
}

QJsonObject toJson(const Statistics& time) {
    return {{"median_ms", time.median.count()}, {"spread_ms", time.spread.count()}, {"count", time.count}};
}

QJsonArray toJson(const std::vector<VariantTiming>& variants) {
    QJsonArray list;
    for (const VariantTiming& variant : variants) {
        const bool onGpu = variant.processor == Processor::Gpu;
        QJsonObject entry{{"name", variant.name.c_str()},
                          {"backend", onGpu ? "cuda" : "cpu"},
                          {"kernel", toJson(variant.kernel)}};
        if (variant.upload.count > 0) {
            entry.insert("upload", toJson(variant.upload));
            entry.insert("download", toJson(variant.download));
            entry.insert("end_to_end", toJson(variant.endToEnd));
        }
        if (variant.firstCall)
            entry.insert("first_call_ms", variant.firstCall->count());
        if (variant.isWrongOnPurpose)
            entry.insert("wrong_on_purpose", true);
        if (!variant.launches.empty())
            entry.insert("launches", listOf(variant.launches));
        if (const auto& agreement = variant.agreement) {
            entry.insert("agreement", QJsonObject{{"with", variants.front().name.c_str()},
                                                  {"compared", static_cast<qint64>(agreement->compared)},
                                                  {"differing", static_cast<qint64>(agreement->differing)},
                                                  {"allowed", static_cast<qint64>(agreement->allowed)},
                                                  {"largest_error", agreement->largestError}});
        }
        list.append(entry);
    }
    return list;
}

QJsonObject toJson(const BenchmarkResult& result) {
    QJsonObject entry{{"scene", result.scene},
                      {"name", result.name},
                      {"bytes", static_cast<qint64>(result.bytes)},
                      {"operations", result.operations},
                      {"in_doubles", result.inDoubles},
                      {"item_name", result.itemName},
                      {"variants", toJson(result.whole)},
                      {"sweep", listOf(result.sweep)},
                      {"results_agree", result.resultsAgree()}};
    if (result.sample)
        entry.insert("sample", QJsonObject{{"share", result.sample->share},
                                           {"variants", toJson(result.sample->variants)}});
    if (result.copy)
        entry.insert("device_copy", toJson(*result.copy));
    if (result.gpuShare)
        entry.insert("gpu_share_of_ceiling", *result.gpuShare);
    if (result.linesPerSecond)
        entry.insert("lines_per_s", *result.linesPerSecond);
    if (result.cpuShare)
        entry.insert("cpu_share_of_ceiling", *result.cpuShare);
    if (!result.goal.isEmpty())
        entry.insert("goal", QJsonObject{{"target", result.goal}, {"met", result.goalIsMet}});
    return entry;
}

QJsonObject toJson(const Ceilings& ceilings) {
    QJsonObject entry{{"cpu_float_fma_per_s", ceilings.cpu.floats},
                      {"cpu_double_fma_per_s", ceilings.cpu.doubles},
                      {"cpu_copy_bytes_per_s", ceilings.cpuCopyBytesPerSecond}};
    if (const auto& gpu = ceilings.gpu) {
        entry.insert("gpu_float_fma_per_s", gpu->fma.floats);
        entry.insert("gpu_double_fma_per_s", gpu->fma.doubles);
        entry.insert("device_copy_bytes_per_s", gpu->copyBytesPerSecond);
        entry.insert("upload_bytes_per_s", gpu->uploadBytesPerSecond);
        entry.insert("download_bytes_per_s", gpu->downloadBytesPerSecond);
        entry.insert("empty_launch_ms", gpu->emptyLaunch.count());
    }
    return entry;
}

double positive(const QJsonValue& object, const char* key) {
    if (const double value = object[key].toDouble(); value >= 1e-12 && value <= 1e30)
        return value;
    refuse(QObject::tr("%1: expected a positive number").arg(key));
}

std::optional<double> numberIfAny(const QJsonValue& value) {
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

Statistics statisticsIn(const QJsonValue& time) {
    return {Milliseconds(time["median_ms"].toDouble()), Milliseconds(time["spread_ms"].toDouble()),
            time["count"].toInt()};
}

Launch launchIn(const QJsonValue& entry) {
    const auto shape = [&](const char* key) {
        const auto side = [&](int axis) { return static_cast<unsigned>(entry[key][axis].toInteger()); };
        return std::array{side(0), side(1), side(2)};
    };
    return {entry["kernel"].toString().toStdString(),
            shape("blocks"),
            shape("threads"),
            entry["registers"].toInt(),
            entry["shared_bytes"].toInteger(),
            entry["occupancy"].toDouble(),
            entry["fill"].toDouble(),
            entry["count"].toInteger()};
}

std::vector<VariantTiming> variantsIn(const QJsonValue& list) {
    std::vector<VariantTiming> variants;
    for (const QJsonValue entry : list.toArray()) {
        positive(entry["kernel"], "median_ms");
        VariantTiming variant{entry["name"].toString().toStdString(),
                              entry["backend"] == "cuda" ? Processor::Gpu : Processor::Cpu,
                              statisticsIn(entry["kernel"]),
                              statisticsIn(entry["upload"]),
                              statisticsIn(entry["download"]),
                              statisticsIn(entry[entry["end_to_end"].isObject() ? "end_to_end" : "kernel"])};
        if (const std::optional<double> first = numberIfAny(entry["first_call_ms"]))
            variant.firstCall = Milliseconds(*first);
        // JSON has no infinity.
        if (const QJsonValue found = entry["agreement"]; found.isObject())
            variant.agreement = {found["compared"].toInteger(), found["differing"].toInteger(),
                                 found["largest_error"].toDouble(HUGE_VAL), found["allowed"].toInteger()};
        variant.isWrongOnPurpose = entry["wrong_on_purpose"].toBool();
        for (const QJsonValue launch : entry["launches"].toArray())
            variant.launches.push_back(launchIn(launch));
        variants.push_back(variant);
    }
    if (variants.empty() || variants.front().processor != Processor::Cpu)
        refuse(QObject::tr("variants: expected a list that starts with the CPU's"));
    return variants;
}

BenchmarkResult caseIn(const QJsonValue& entry) {
    BenchmarkResult result{entry["scene"].toString(),
                           entry["name"].toString(),
                           static_cast<std::int64_t>(std::min(1e18, positive(entry, "bytes"))),
                           entry["operations"].toDouble(),
                           entry["in_doubles"].toBool(),
                           entry["item_name"].toString(),
                           variantsIn(entry["variants"])};
    if (const QJsonValue sample = entry["sample"]; sample.isObject())
        result.sample = {variantsIn(sample["variants"]), positive(sample, "share")};
    for (const QJsonValue point : entry["sweep"].toArray())
        result.sweep.push_back({positive(point, "items"), Milliseconds(positive(point, "holder_ms")),
                                Milliseconds(positive(point, "kernel_ms")),
                                Milliseconds(positive(point, "end_to_end_ms"))});
    if (entry["device_copy"].isObject())
        result.copy = statisticsIn(entry["device_copy"]);
    result.gpuShare = numberIfAny(entry["gpu_share_of_ceiling"]);
    result.cpuShare = numberIfAny(entry["cpu_share_of_ceiling"]);
    result.linesPerSecond = numberIfAny(entry["lines_per_s"]);
    result.goal = entry["goal"]["target"].toString();
    result.goalIsMet = entry["goal"]["met"].toBool();
    return result;
}

Ceilings ceilingsIn(const QJsonValue& entry) {
    Ceilings ceilings{{positive(entry, "cpu_float_fma_per_s"), positive(entry, "cpu_double_fma_per_s")},
                      positive(entry, "cpu_copy_bytes_per_s")};
    if (!entry["gpu_float_fma_per_s"].isUndefined()) {
        ceilings.gpu = {{positive(entry, "gpu_float_fma_per_s"), positive(entry, "gpu_double_fma_per_s")},
                        positive(entry, "device_copy_bytes_per_s"),
                        positive(entry, "upload_bytes_per_s"),
                        positive(entry, "download_bytes_per_s"),
                        Milliseconds(positive(entry, "empty_launch_ms"))};
    }
    return ceilings;
}

Report reportIn(const InputFile& file) {
    if (file.kind != FileKind::Text || file.size > largestReport)
        file.refuseKind(QObject::tr("a report in JSON, of up to 16 MiB"));
    const QJsonValue root = parseVersionedJson(file.readAll(), formatVersion);
    if (root["cases"].toArray().isEmpty())
        refuse(QObject::tr("expected a report, with cases"));
    Report report{root["machine"].toObject(), root["date"].toString(), root["quick"].toBool(),
                  ceilingsIn(root["ceilings"])};
    for (const QJsonValue entry : root["cases"].toArray())
        report.cases.push_back(caseIn(entry));
    return report;
}

} // namespace

QJsonObject toJson(const Report& report) {
    QJsonArray cases;
    for (const BenchmarkResult& result : report.cases)
        cases.append(toJson(result));
    return {{"format_version", formatVersion},
            {"machine", report.machine},
            {"date", report.date},
            {"quick", report.quick},
            {"ceilings", toJson(report.ceilings)},
            {"cases", cases},
            {"results_agree", report.resultsAgree()}};
}

Report readReport(const QString& path) {
    return naming(path, [&] { return reportIn(readInputFile(path)); });
}

} // namespace warpscope
