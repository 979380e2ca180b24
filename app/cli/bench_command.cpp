#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/report/benchmark.h"
#include "app/report/machine.h"
#include "app/report/report_file.h"
#include "app/report/report_json.h"
#include "app/report/report_text.h"
#include "app/scenes/registry.h"
#include "compute/core/gpu.h"

namespace warpscope {
namespace {

void printHeading(const Report& report, const Console& console) {
    console.print(machineText(report.machine) + "\n\n" + ceilingsText(report.ceilings));
}

// As text, each result is printed as soon as it is known.
Report measure(const QString& only, const Settings& settings, const Console& console) {
    const bool json = settings.flag("json");
    const bool quick = settings.flag("quick");
    const BenchmarkRunner runner(chosenBackend(settings) != Backend::Cpu && gpuUsable(),
                                 quick ? BenchmarkRunner::Pace::Quick : BenchmarkRunner::Pace::Full);
    Report report = runner.emptyReport();
    if (!json)
        printHeading(report, console);
    for (const Scene* scene : allScenes()) {
        if (!only.isEmpty() && scene->info().command != only)
            continue;
        for (const Benchmark& benchmark : scene->benchmarks(quick)) {
            if (json)
                console.tell(benchmark.name);
            report.cases.push_back(runner.run(*scene, benchmark));
            if (!json)
                console.print(u'\n' + resultText(report.cases.back()));
            console.out.flush();
        }
    }
    return report;
}

Report recall(const QString& only, const Settings& settings, const Console& console) {
    Report report = readReport(settings.text("from"));
    std::erase_if(report.cases,
                  [&](const BenchmarkResult& result) { return !only.isEmpty() && result.scene != only; });
    if (report.cases.empty())
        refuse(QObject::tr("%1: the report has nothing on %2").arg(settings.text("from"), only));
    if (!settings.flag("json")) {
        console.print(QObject::tr("Recorded on %1").arg(report.date));
        printHeading(report, console);
        for (const BenchmarkResult& result : report.cases)
            console.print(u'\n' + resultText(result));
    }
    return report;
}

} // namespace

int runBench(const QStringList& words, const Console& console) {
    const std::vector<Parameter> options{
        backendOption(),
        flagOption("quick", QObject::tr("Small jobs and few samples: a check, not a measurement")),
        flagOption("json", QObject::tr("Print one JSON object")),
        {.key = "out",
         .help = QObject::tr("Also save the report, as .json, .csv, or an .html page with plots"),
         .kind = Parameter::Kind::OutputFile},
        {.key = "from",
         .help = QObject::tr("Take the figures from a saved .json report instead of measuring"),
         .kind = Parameter::Kind::InputFile}};
    const Arguments arguments = parseArguments(words, options, 1);
    if (arguments.wantsHelp) {
        console.print(
            QObject::tr("Usage: warpscope bench [SCENE] [OPTIONS]\n\n%1").arg(optionsHelp(options)));
        return 0;
    }
    const Settings& settings = arguments.settings;
    const QString only = arguments.positional.value(0);
    if (!only.isEmpty())
        sceneNamed(only);
    const QString path = settings.text("out");
    if (!path.isEmpty())
        checkReportPath(path);

    const Report report =
        settings.text("from").isEmpty() ? measure(only, settings, console) : recall(only, settings, console);
    if (settings.flag("json"))
        console.print(toJson(report));
    if (!path.isEmpty())
        writeReport(report, path);
    if (!report.resultsAgree())
        throw std::runtime_error("some variants' results differ from the reference");
    return 0;
}

} // namespace warpscope
