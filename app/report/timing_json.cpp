#include "app/report/report_json.h"

#include "app/files/input_file.h"
#include "compute/core/variant_ids.h"

#include <QJsonArray>

namespace warpscope {
namespace {

using Check = JobTiming::Check;

// In the order of VariantRole.
const QStringList roleNames{"plain_cpu", "tuned_cpu", "teaching", "other", "tuned_gpu"};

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

QJsonObject toJson(const Agreement& agreement) {
    return {{"compared", static_cast<qint64>(agreement.compared)},
            {"differing", static_cast<qint64>(agreement.differing)},
            {"allowed", static_cast<qint64>(agreement.allowed)},
            {"largest_error", agreement.largestError}};
}

QJsonObject toJson(const VariantTiming& variant) {
    QJsonObject entry{{"name", variant.name.c_str()},
                      {"id", variant.id.c_str()},
                      {"role", roleNames[static_cast<int>(variant.role)]},
                      {"title", variant.title.c_str()},
                      {"backend", variant.processor == Processor::Gpu ? "cuda" : "cpu"},
                      {"kernel", warpscope::toJson(variant.kernel)}};
    if (variant.upload.count > 0) {
        entry.insert("upload", warpscope::toJson(variant.upload));
        entry.insert("download", warpscope::toJson(variant.download));
        entry.insert("end_to_end", warpscope::toJson(variant.endToEnd));
    }
    if (variant.firstCall)
        entry.insert("first_call_ms", variant.firstCall->count());
    if (variant.isWrongOnPurpose)
        entry.insert("wrong_on_purpose", true);
    QJsonArray launches;
    for (const Launch& launch : variant.launches)
        launches.append(toJson(launch));
    if (!launches.isEmpty())
        entry.insert("launches", launches);
    return entry;
}

// Lists the variants that were measured on this share of the job, each with its first check on that share.
QJsonArray listOf(const JobTiming& timing, const std::vector<VariantTiming>& variants, double share) {
    QJsonArray list;
    for (const VariantTiming& variant : variants) {
        if (variant.isEstimate())
            continue;
        QJsonObject entry = toJson(variant);
        const std::vector<Check> checks = timing.checksOf(variant.id);
        if (const auto check = std::ranges::find(checks, share, &Check::share); check != checks.end()) {
            QJsonObject agreement = toJson(check->agreement);
            agreement.insert("with", timing.find(check->against)->name.c_str());
            entry.insert("agreement", agreement);
        }
        if (share == 1)
            entry.insert("total_ms", timing.total(variant).count());
        list.append(entry);
    }
    return list;
}

std::string textIn(const QJsonValue& value) {
    return value.toString().toStdString();
}

Launch launchIn(const QJsonValue& entry) {
    const auto shape = [&](const char* key) {
        const auto side = [&](int axis) { return static_cast<unsigned>(entry[key][axis].toInteger()); };
        return std::array{side(0), side(1), side(2)};
    };
    return {textIn(entry["kernel"]),
            shape("blocks"),
            shape("threads"),
            entry["registers"].toInt(),
            entry["shared_bytes"].toInteger(),
            entry["occupancy"].toDouble(),
            entry["fill"].toDouble(),
            entry["count"].toInteger()};
}

// JSON has no infinity.
Agreement agreementIn(const QJsonValue& entry) {
    return {entry["compared"].toInteger(), entry["differing"].toInteger(),
            entry["largest_error"].toDouble(HUGE_VAL), entry["allowed"].toInteger()};
}

// Older reports have no ids. They use these three names, and name each teaching kernel by its id.
std::pair<std::string, VariantRole> identityOf(const std::string& name) {
    using enum VariantRole;
    return name == "Plain CPU"   ? std::pair<std::string, VariantRole>(plainCpuId, PlainCpu)
           : name == "Tuned CPU" ? std::pair<std::string, VariantRole>(tunedCpuId, TunedCpu)
           : name == "CUDA"      ? std::pair<std::string, VariantRole>(tunedGpuId, TunedGpu)
                                 : std::pair(name, Teaching);
}

VariantTiming variantIn(const QJsonValue& entry) {
    positive(entry["kernel"], "median_ms");
    VariantTiming variant{textIn(entry["name"]),
                          entry["backend"] == "cuda" ? Processor::Gpu : Processor::Cpu,
                          statisticsIn(entry["kernel"]),
                          statisticsIn(entry["upload"]),
                          statisticsIn(entry["download"]),
                          statisticsIn(entry[entry["end_to_end"].isObject() ? "end_to_end" : "kernel"])};
    if (entry["first_call_ms"].isDouble())
        variant.firstCall = Milliseconds(entry["first_call_ms"].toDouble());
    variant.isWrongOnPurpose = entry["wrong_on_purpose"].toBool();
    for (const QJsonValue launch : entry["launches"].toArray())
        variant.launches.push_back(launchIn(launch));
    variant.title = textIn(entry[entry["title"].isString() ? "title" : "name"]);
    std::tie(variant.id, variant.role) = identityOf(variant.name);
    if (entry["id"].isString()) {
        const qsizetype role = roleNames.indexOf(entry["role"].toString());
        if (role < 0)
            refuse(QObject::tr("role: expected one of %1").arg(roleNames.join(", ")));
        variant.id = textIn(entry["id"]);
        variant.role = static_cast<VariantRole>(role);
    }
    return variant;
}

// Older reports have no `checks` list, and store one check inside each variant.
std::vector<VariantTiming> variantsIn(const QJsonValue& list, double share, std::vector<Check>& checks) {
    std::vector<VariantTiming> variants;
    for (const QJsonValue entry : list.toArray()) {
        variants.push_back(variantIn(entry));
        if (const QJsonValue found = entry["agreement"]; found.isObject())
            checks.push_back(
                {variants.back().id, identityOf(textIn(found["with"])).first, share, agreementIn(found)});
    }
    return variants;
}

void addSample(const QJsonValue& entry, JobTiming& timing) {
    const double share = positive(entry, "share");
    timing.sample = {share, variantsIn(entry["variants"], share, timing.checks)};
    std::vector<VariantTiming> all;
    for (const VariantTiming& onSample : timing.sample->variants) {
        if (!timing.find(onSample.id))
            all.push_back(estimateFrom(onSample, share));
    }
    all.insert(all.end(), timing.variants.begin(), timing.variants.end());
    std::ranges::stable_sort(all, {}, &VariantTiming::role);
    timing.variants = all;
}

void checkWhole(const JobTiming& timing) {
    if (!timing.find(VariantRole::PlainCpu) || !timing.find(VariantRole::TunedCpu))
        refuse(QObject::tr("variants: expected the plain and the tuned CPU code among them"));
    for (const Check& check : timing.checks) {
        if (!timing.find(check.variant) || !timing.find(check.against))
            refuse(QObject::tr("checks: expected only the ids of the case's variants"));
    }
}

} // namespace

QJsonObject toJson(const Statistics& time) {
    QJsonObject entry{
        {"median_ms", time.median.count()}, {"spread_ms", time.spread.count()}, {"count", time.count}};
    if (time.high.count() > 0) {
        entry.insert("low_ms", time.low.count());
        entry.insert("high_ms", time.high.count());
    }
    return entry;
}

QJsonObject toJson(const SpeedUp& speedUp) {
    const char* verdicts[] = {"unmeasured", "faster", "slower", "no clear difference", "noisy"};
    return {{"speedup", speedUp.factor},
            {"speedup_low", speedUp.low},
            {"speedup_high", speedUp.high},
            {"verdict", verdicts[static_cast<int>(speedUp.outcome)]}};
}

QJsonObject toJson(const JobTiming& timing) {
    QJsonArray checks;
    for (const Check& check : timing.checks) {
        QJsonObject entry = toJson(check.agreement);
        entry.insert("variant", check.variant.c_str());
        entry.insert("against", check.against.c_str());
        entry.insert("share", check.share);
        checks.append(entry);
    }
    QJsonArray tolerances;
    for (const auto& [name, tolerance] : timing.tolerances)
        tolerances.append(QJsonObject{{"output", name.c_str()},
                                      {"absolute", tolerance.absolute},
                                      {"range_below_peak", tolerance.rangeBelowPeak},
                                      {"outlier_share", tolerance.outlierShare}});
    QJsonObject entry{{"kind", timing.job.kind.c_str()},
                      {"items", timing.job.items},
                      {"item_name", timing.job.itemName.c_str()},
                      {"most_operations", timing.job.operations},
                      {"variants", listOf(timing, timing.variants, 1)},
                      {"checks", checks},
                      {"tolerances", tolerances},
                      {"results_agree", timing.resultsAgree()},
                      {"kernel_ratio", toJson(timing.kernelSpeedUp())},
                      {"total_ratio", toJson(timing.totalSpeedUp())}};
    if (const auto& sample = timing.sample)
        entry.insert("sample", QJsonObject{{"share", sample->share},
                                           {"variants", listOf(timing, sample->variants, sample->share)}});
    if (!timing.serialName.empty())
        entry.insert("serial",
                     QJsonObject{{"name", timing.serialName.c_str()}, {"time", toJson(timing.serial)}});
    return entry;
}

double positive(const QJsonValue& object, const char* key) {
    if (const double value = object[key].toDouble(); value >= 1e-12 && value <= 1e30)
        return value;
    refuse(QObject::tr("%1: expected a positive number").arg(key));
}

Statistics statisticsIn(const QJsonValue& time) {
    const auto figure = [&](const char* key) { return Milliseconds(time[key].toDouble()); };
    if (time["low_ms"].isDouble() || time["high_ms"].isDouble()) {
        positive(time, "low_ms");
        positive(time, "high_ms");
    }
    return {figure("median_ms"), figure("spread_ms"), time["count"].toInt(), figure("low_ms"),
            figure("high_ms")};
}

JobTiming timingIn(const QJsonValue& entry) {
    JobTiming timing{.job = {textIn(entry["kind"]), entry["items"].toDouble(), textIn(entry["item_name"]),
                             entry["most_operations"].toDouble()},
                     .serialName = textIn(entry["serial"]["name"]),
                     .serial = statisticsIn(entry["serial"]["time"]),
                     .isComplete = true};
    timing.variants = variantsIn(entry["variants"], 1, timing.checks);
    if (entry["sample"].isObject())
        addSample(entry["sample"], timing);
    if (const VariantTiming* gpu = timing.find(VariantRole::TunedGpu))
        timing.gpuId = gpu->id;
    if (entry["checks"].isArray())
        timing.checks.clear();
    for (const QJsonValue check : entry["checks"].toArray())
        timing.checks.push_back({textIn(check["variant"]), textIn(check["against"]), positive(check, "share"),
                                 agreementIn(check)});
    for (const QJsonValue output : entry["tolerances"].toArray())
        timing.tolerances.emplace_back(textIn(output["output"]),
                                       Tolerance{output["absolute"].toDouble(),
                                                 output["range_below_peak"].toDouble(),
                                                 output["outlier_share"].toDouble()});
    checkWhole(timing);
    return timing;
}

} // namespace warpscope
