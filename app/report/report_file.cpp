#include "app/report/report_file.h"

#include "app/files/input_file.h"
#include "app/files/output_file.h"
#include "app/report/diagrams.h"
#include "app/report/machine.h"
#include "app/report/report_json.h"
#include "app/report/report_text.h"
#include "widgets/format.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace warpscope {
namespace {

// A spreadsheet would run a cell that starts like a formula.
QString csvText(QString text) {
    if (!text.isEmpty() && QString("=+-@\t\r").contains(text.front()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

QString csvOf(const Report& report) {
    QString csv = "device,date,scene,job,share,variant,backend,median_ms,spread_ms,count,upload_ms,download_"
                  "ms,end_to_end_ms,differing,wrong_on_purpose\r\n";
    const auto addRows = [&](const BenchmarkResult& result, const std::vector<VariantTiming>& variants,
                             double share) {
        const auto median = [](const Statistics& time) {
            return time.count > 0 ? exactText(time.median.count()) : QString();
        };
        for (const VariantTiming& variant : variants) {
            csv += QStringList{csvText(report.device()),
                               csvText(report.date),
                               csvText(result.scene),
                               csvText(result.name),
                               exactText(share),
                               csvText(QString::fromStdString(variant.name)),
                               variant.processor == Processor::Gpu ? "cuda" : "cpu",
                               median(variant.kernel),
                               exactText(variant.kernel.spread.count()),
                               QString::number(variant.kernel.count),
                               median(variant.upload),
                               median(variant.download),
                               median(variant.endToEnd),
                               variant.agreement ? QString::number(variant.agreement->differing) : QString(),
                               QString::number(variant.isWrongOnPurpose)}
                       .join(u',') +
                   "\r\n";
        }
    };
    for (const BenchmarkResult& result : report.cases) {
        addRows(result, result.whole, 1);
        if (result.sample)
            addRows(result, result.sample->variants, result.sample->share);
    }
    return csv;
}

QString tag(const QString& name, const QString& text) {
    return QString("<%1>%2</%1>\n").arg(name, text.toHtmlEscaped());
}

QString sectionOf(const Ceilings& ceilings, const BenchmarkResult& result) {
    QString html = tag("h2", result.name) + "<table><tr>";
    for (const QString& heading :
         {QObject::tr("Variant"), QObject::tr("Median"), QObject::tr("Spread"), QObject::tr("Runs"),
          QObject::tr("Share of the job"), QObject::tr("Result"), QObject::tr("Launches")})
        html += tag("th", heading);
    for (const auto& [timing, share] : result.everyVariant()) {
        QStringList launches;
        for (const Launch& launch : timing->launches)
            launches << launchText(launch);
        html += "</tr><tr>";
        for (const QString& cell :
             {QString::fromStdString(timing->name), timeText(timing->kernel.median),
              timeText(timing->kernel.spread), QString::number(timing->kernel.count),
              QString(roundedText(100 * share) + u'%'), agreementOf(*timing), launches.join(u'\n')})
            html += tag("td", cell);
    }
    html += "</tr></table>\n" + tag("p", verdictsOn(result).join(u'\n'));
    for (const Diagram& diagram : {rooflineOf(ceilings, result), breakEvenOf(result)})
        html += svgOf(diagram, {580, 290}) + '\n';
    return html;
}

QString htmlOf(const Report& report) {
    const QString title = QObject::tr("Warpscope on %1, %2").arg(report.device(), report.date);
    QString html =
        R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><style>
body { background: #14171f; color: #e6e9f0; font: 14px/1.5 sans-serif; max-width: 1200px; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 2.5em; font-size: 18px }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; vertical-align: top; padding: 4px 16px 4px 0; border-bottom: 1px solid #2b3140; white-space: nowrap }
th, td:nth-child(n+6) { color: #969fb3; font-size: 12px }
p, td:nth-child(n+6) { white-space: pre-line }
svg { max-width: 100% }
</style>
)" + tag("title", title) +
        "</head><body>\n" + tag("h1", title) +
        tag("pre", machineText(report.machine) + "\n\n" + ceilingsText(report.ceilings)) +
        tag("p",
            QObject::tr(
                "Times are medians of warm runs, from a flushed L2 cache on the GPU. In the rooflines: %1")
                .arg(rooflineCaption()));
    if (report.quick)
        html += tag("p", QObject::tr("This was a quick check on small jobs, not a measurement."));
    for (const BenchmarkResult& result : report.cases)
        html += sectionOf(report.ceilings, result);
    return html + "</body></html>\n";
}

} // namespace

void checkReportPath(const QString& path) {
    if (!reportExtensions.contains(QFileInfo(path).suffix().toLower()))
        refuse(QObject::tr("%1: expected a name that ends in .%2")
                   .arg(path, reportExtensions.join(QObject::tr(" or ."))));
    checkOutputPath(path);
}

void writeReport(const Report& report, const QString& path) {
    checkReportPath(path);
    const QString extension = QFileInfo(path).suffix().toLower();
    const QByteArray bytes = extension == u"json"
                                 ? QJsonDocument(toJson(report)).toJson()
                                 : (extension == u"csv" ? csvOf(report) : htmlOf(report)).toUtf8();
    writeFiles({{path, [&](QIODevice& device) { device.write(bytes); }}});
}

} // namespace warpscope
