#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/files/output_file.h"
#include "app/lab/lab.h"
#include "app/report/machine.h"
#include "app/report/report_json.h"
#include "app/scenes/registry.h"
#include "app/window/frame_rate.h"
#include "app/window/main_window.h"
#include "compute/core/gpu.h"
#include "compute/core/parallel.h"
#include "widgets/canvas.h"
#include "widgets/format.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QJsonArray>
#include <QScreen>

namespace warpscope {
namespace {

std::vector<Parameter> windowOptions(const QString& defaultSize) {
    return {backendOption(),
            flagOption("no-interop", QObject::tr("Send CUDA's pixels to OpenGL through host memory")),
            {.key = "window-size",
             .help = QObject::tr("The window's size"),
             .defaultValue = defaultSize,
             .range = {320, 16384},
             .counts = {2},
             .separator = u'x',
             .syntax = "WxH"}};
}

std::vector<Parameter> guiOptions() {
    std::vector<Parameter> options = windowOptions("auto");
    options.push_back({.key = "lab",
                       .help = QObject::tr("Open the timing lab at this tab"),
                       .kind = Parameter::Kind::Choice,
                       .choices = Lab::tabNames()});
    options.push_back(
        {.key = "report",
         .help = QObject::tr("A saved .json report, for the lab to show beside the live figures"),
         .kind = Parameter::Kind::InputFile});
    options.push_back(
        {.key = "screenshot",
         .help = QObject::tr("Save the window once the picture and the timings are complete, and exit"),
         .kind = Parameter::Kind::OutputFile,
         .syntax = "F.png"});
    return options;
}

// Qt aborts the process when it finds no display, so the question is asked first.
void requireDisplay() {
#ifdef Q_OS_LINUX
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty))
        throw std::runtime_error(
            "there is no display for the window; `warpscope SCENE --out FILE` needs none (see --help)");
#endif
}

QtMessageHandler qtMessageHandler = nullptr;

void exitInsteadOfAborting(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    qtMessageHandler(type, context, message);
    if (type == QtFatalMsg)
        std::_Exit(1);
}

// Shows the window, and returns what `use` makes of it.
int withWindow(const Settings& settings, const std::function<int(MainWindow&)>& use) {
    requireDisplay();
    const Backend backend = chosenBackend(settings);
    // CUDA and Qt each take a while to start, and can do so together.
    const std::jthread starter([=] { return backend == Backend::Auto && gpuUsable(); });
    reserveOneCore();
    Canvas::requestOpenGl();
    static int argumentCount = 1;
    static char name[] = "warpscope";
    static char* argumentValues[] = {name, nullptr};
    qtMessageHandler = qInstallMessageHandler(exitInsteadOfAborting);
    QApplication application(argumentCount, argumentValues);
    qInstallMessageHandler(qtMessageHandler);
    if (const QString problem = Canvas::openGlProblem(); !problem.isEmpty())
        throw std::runtime_error(problem.toStdString());
    theme::apply(application);

    MainWindow window(backend, !settings.flag("no-interop"));
    if (settings.isAuto("window-size"))
        window.resize(QSize(1560, 920).boundedTo(window.screen()->availableSize() - QSize(0, 32)));
    else
        window.resize(settings.integers("window-size")[0], settings.integers("window-size")[1]);
    window.show();
    return use(window);
}

void waitForScreenshot(MainWindow& window, const QString& path) {
    QEventLoop loop;
    std::optional<Failure> failure;
    const auto giveUp = [&](const Failure& reason) {
        failure = reason;
        loop.quit();
    };
    QObject::connect(&window.session(), &Session::failed, &loop, giveUp);
    QObject::connect(&window.session().timing(), &LiveTiming::failed, &loop, giveUp);
    // Complete twice in a row, so that the plots have caught up.
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&, wasComplete = false]() mutable {
        if (!window.isVisible())
            giveUp({QObject::tr("the window was closed before the screenshot")});
        else if (std::exchange(wasComplete, window.isComplete()) && wasComplete)
            loop.quit();
    });
    poll.start(300);
    loop.exec();
    if (failure && failure->isBadInput)
        refuse(failure->message);
    if (failure)
        throw std::runtime_error(failure->message.toStdString());
    writeFiles({{path, [&](QIODevice& device) {
                     if (!window.grab().save(&device, "png"))
                         throw std::runtime_error((path + ": " + device.errorString()).toStdString());
                 }}});
}

int runGui(const Settings& settings, const Console& console, const std::function<void(Session&)>& setUp) {
    const QString screenshot = settings.text("screenshot");
    if (!screenshot.isEmpty()) {
        if (!screenshot.endsWith(".png", Qt::CaseInsensitive))
            refuse(QObject::tr("%1: expected a name that ends in .png").arg(screenshot));
        checkOutputPath(screenshot);
    }
    const QString report = settings.text("report");
    if (!report.isEmpty())
        readReport(report);
    return withWindow(settings, [&](MainWindow& window) {
        setUp(window.session());
        if (const QString tab = settings.text("lab"); !tab.isEmpty() || !report.isEmpty()) {
            Lab& lab = window.openLab(tab.isEmpty() ? Lab::tabNames().front() : tab);
            if (!report.isEmpty())
                lab.openReport(report);
        }
        if (!screenshot.isEmpty()) {
            waitForScreenshot(window, screenshot);
            return 0;
        }
        QObject::connect(&window.session(), &Session::failed,
                         [&](const Failure& failure) { console.tell(failure.message); });
        return QApplication::exec();
    });
}

QJsonObject ratesJson(const WindowRates& rates, const MainWindow& window, DisplayPath path) {
    QJsonArray gestures;
    for (const GestureRate& rate : rates.gestures) {
        gestures.append(QJsonObject{{"scene", rate.scene},
                                    {"gesture", rate.gesture},
                                    {"frames_per_s", rate.framesPerSecond},
                                    {"own_frames_per_s", rate.ownFramesPerSecond},
                                    {"present_share", rate.presentShare},
                                    {"pictures_per_s", rate.picturesPerSecond},
                                    {"longest_event_wait_ms", rate.longestEventWait.count()}});
    }
    const char* pathNames[] = {"interop", "host copy", "cpu"};
    return {{"format_version", 1},
            {"machine", describeMachine()},
            {"display_path", pathNames[static_cast<int>(path)]},
            {"window", QString("%1x%2").arg(window.width()).arg(window.height())},
            {"first_picture_ms", rates.firstPicture.count()},
            {"gestures", gestures}};
}

void printRates(const WindowRates& rates, const QJsonObject& report, const Console& console) {
    console.print(machineText(report["machine"].toObject()));
    console.print(QObject::tr("Window  %1, display path %2, first picture after %3\n")
                      .arg(report["window"].toString(), report["display_path"].toString(),
                           timeText(rates.firstPicture)));
    console.print(QObject::tr(
        "Scene             Gesture              Frames/s  Presenting  Without it  Pictures/s  Longest wait"));
    for (const GestureRate& rate : rates.gestures) {
        console.print(QString("%1%2%3%4%%5%6%7")
                          .arg(rate.scene, -18)
                          .arg(rate.gesture, -20)
                          .arg(rate.framesPerSecond, 9, 'f', 0)
                          .arg(100 * rate.presentShare, 11, 'f', 0)
                          .arg(rate.ownFramesPerSecond, 12, 'f', 0)
                          .arg(rate.picturesPerSecond, 12, 'f', 0)
                          .arg(timeText(rate.longestEventWait), 14));
    }
}

} // namespace

int runWindow(const QStringList& words, const Console& console) {
    const Arguments arguments = parseArguments(words, guiOptions(), 2);
    if (arguments.wantsHelp) {
        console.print(
            QObject::tr("Usage: warpscope [FILE...] [OPTIONS]\n\n%1").arg(optionsHelp(guiOptions())));
        return 0;
    }
    // A mistyped command should not open a window.
    for (const QString& path : arguments.positional) {
        if (!QFileInfo::exists(path))
            refuse(QObject::tr("%1: there is no such file or command; --help lists the commands").arg(path));
    }
    return runGui(arguments.settings, console, [&](Session& session) {
        if (arguments.positional.isEmpty())
            session.select(*allScenes().front());
        session.openFiles(arguments.positional);
    });
}

int runSceneWindow(const QStringList& words, const Console& console) {
    const SceneArguments parsed = parseSceneArguments(words, guiOptions(), "warpscope gui");
    if (parsed.arguments.wantsHelp) {
        console.print(parsed.help);
        return 0;
    }
    return runGui(parsed.arguments.settings, console, [&](Session& session) {
        session.select(*parsed.state.scene);
        session.open(*parsed.state.scene, parsed.state.path, parsed.changes);
    });
}

int runWindowBench(const QStringList& words, const Console& console) {
    std::vector<Parameter> options = windowOptions("1920x1080");
    options.push_back(flagOption("quick", QObject::tr("Shorter gestures")));
    options.push_back(jsonOption());
    const Arguments arguments = parseArguments(words, options, 0);
    if (arguments.wantsHelp) {
        console.print(QObject::tr("Usage: warpscope bench window [OPTIONS]\n\n%1").arg(optionsHelp(options)));
        return 0;
    }
    return withWindow(arguments.settings, [&](MainWindow& window) {
        const WindowRates rates = measureWindow(
            window, Milliseconds(arguments.settings.flag("quick") ? 300 : 1500), console.sinceStart);
        const QJsonObject report = ratesJson(rates, window, window.session().shown()->frame.path);
        if (arguments.settings.flag("json"))
            console.print(report);
        else
            printRates(rates, report, console);
        return 0;
    });
}

} // namespace warpscope
