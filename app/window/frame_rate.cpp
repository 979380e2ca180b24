#include "app/window/frame_rate.h"

#include "app/scenes/registry.h"
#include "app/window/main_window.h"
#include "widgets/canvas.h"

#include <QApplication>
#include <QMouseEvent>
#include <QSlider>

namespace warpscope {
namespace {

// An ordinary mouse reports 125 times a second.
constexpr Milliseconds mouseInterval{8};
// In other gestures' durations.
constexpr int diveLength = 10;

/// Gets the seconds since it began.
using Gesture = std::function<void(double)>;

void waitUntil(const MainWindow& window, const std::function<bool()>& condition) {
    const Stopwatch stopwatch;
    QTimer wake;
    wake.start(5);
    while (!condition()) {
        if (!window.isVisible() || stopwatch.elapsed() > std::chrono::minutes(1))
            throw std::runtime_error("the window was closed, or never finished its picture");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void sendMouse(Canvas& canvas, QEvent::Type type, QPointF position) {
    QMouseEvent event(type, position, canvas.mapToGlobal(position),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QCoreApplication::sendEvent(&canvas, &event);
}

GestureRate measureGesture(MainWindow& window, Milliseconds duration, const Gesture& gesture) {
    GestureRate rate;
    int frames = 0;
    int pictures = 0;
    Milliseconds presenting{};
    Stopwatch sinceCompose;
    Stopwatch sinceReport;
    const Stopwatch total;
    QTimer mouse;
    QObject::connect(&window.canvas(), &Canvas::aboutToCompose, &mouse, [&] { sinceCompose = {}; });
    QObject::connect(&window.canvas(), &Canvas::frameSwapped, &mouse,
                     [&] { presenting += sinceCompose.elapsed(); });
    QObject::connect(&window.canvas(), &Canvas::painted, &mouse, [&] { ++frames; });
    QObject::connect(&window.session(), &Session::pictureChanged, &mouse, [&] { ++pictures; });
    QObject::connect(&mouse, &QTimer::timeout, &mouse, [&] {
        // An event that came just after the last report has waited for all of this.
        rate.longestEventWait = std::max(rate.longestEventWait, std::exchange(sinceReport, {}).elapsed());
        gesture(total.elapsed().count() / 1000);
    });
    mouse.setTimerType(Qt::PreciseTimer);
    mouse.start(static_cast<int>(mouseInterval.count()));
    waitUntil(window, [&] { return total.elapsed() >= duration; });

    rate.longestEventWait = std::max(rate.longestEventWait, sinceReport.elapsed());
    const Milliseconds elapsed = total.elapsed();
    rate.framesPerSecond = 1000 * frames / elapsed.count();
    rate.ownFramesPerSecond = 1000 * frames / (elapsed - presenting).count();
    rate.presentShare = presenting / elapsed;
    rate.picturesPerSecond = 1000 * pictures / elapsed.count();
    return rate;
}

void measureScene(MainWindow& window, const Scene& scene, Milliseconds duration,
                  std::vector<GestureRate>& rates) {
    const auto measure = [&](const QString& name, const Gesture& gesture, int length = 1) {
        GestureRate& rate = rates.emplace_back(measureGesture(window, length * duration, gesture));
        rate.scene = scene.info().title;
        rate.gesture = name;
    };
    window.session().select(scene);
    waitUntil(window, [&] { return window.isComplete(); });
    Canvas& canvas = window.canvas();
    const QRectF viewport = canvas.paneLayout().box(0).viewport;
    const QPointF start = viewport.center() - QPointF(0.05 * viewport.width(), 0.04 * viewport.height());

    measure("zoom", [&](double) {
        QWheelEvent event(start, canvas.mapToGlobal(start), {}, {0, 8}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&canvas, &event);
    });
    sendMouse(canvas, QEvent::MouseButtonPress, start);
    measure("pan", [&](double seconds) {
        sendMouse(canvas, QEvent::MouseMove,
                  start + 90 * QPointF(std::sin(5 * seconds), 1 - std::cos(5 * seconds)));
    });
    sendMouse(canvas, QEvent::MouseButtonRelease, start);

    if (const Navigator* navigator = scene.navigator()) {
        // To the gallery's deepest place and back.
        window.session().change(navigator->fit());
        for (const auto& [name, place] :
             {std::pair("dive in", navigator->gallery().back().changes), {"dive out", navigator->fit()}}) {
            window.pilot().flyTo(place, diveLength * duration);
            measure(name, [](double) {}, diveLength);
            waitUntil(window, [&] { return !window.pilot().isMoving() && window.session().isSettled(); });
        }
    }

    const QList<QSlider*> sliders = window.findChildren<QSlider*>();
    QSlider* slider = *std::ranges::find_if(sliders, &QSlider::isVisible);
    int step = 1;
    measure("slider: " + slider->objectName(), [&](double) {
        if (slider->value() + step > slider->maximum() || slider->value() + step < slider->minimum())
            step = -step;
        slider->setValue(slider->value() + step);
    });
}

} // namespace

WindowRates measureWindow(MainWindow& window, Milliseconds duration, const Stopwatch& sinceStart) {
    WindowRates rates;
    {
        const QObject listener;
        QObject::connect(&window.canvas(), &Canvas::painted, &listener, [&] {
            if (window.session().shown() && rates.firstPicture.count() == 0)
                rates.firstPicture = sinceStart.elapsed();
        });
        window.session().select(*allScenes().front());
        waitUntil(window, [&] { return rates.firstPicture.count() > 0; });
    }
    for (const Scene* scene : allScenes())
        measureScene(window, *scene, duration, rates.gestures);
    return rates;
}

} // namespace warpscope
