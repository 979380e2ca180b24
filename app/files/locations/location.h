#pragma once

#include "app/files/input_file.h"
#include "compute/core/picture.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace warpscope {

/// A place in the Mandelbrot set, as a file gives it. Numbers stay text, so that no digit is lost.
struct Location {
    QString re = "0";
    QString im = "0";
    /// The view is 4/zoom high.
    QString zoom = "1";
    std::optional<qint64> iterations;
    /// As in mandelbrot::Place.
    double degrees = 0;
    bool flipped = false;

    /// One turn of a palette, if the file has one; count n lies n · density / 1024 + phase turns into it.
    std::vector<Rgba> colours;
    double density = 1;
    double phase = 0;
    bool slopes = false;
    /// Warpscope's own settings, by their keys.
    QMap<QString, QString> settings;

    /// For a file of several: those that can be opened, and the one that this is.
    QStringList entries;
    QString entry;
    /// What was assumed or left out.
    QStringList notes;
};

// For the readers. Each throws InputError, which names `subject`.

QString decimalIn(const QString& subject, const QString& text);
double numberIn(const QString& subject, const QString& text);
qint64 limitIn(const QString& subject, const QString& text);
[[noreturn]] void refuseFormula(const QString& name);

/// The zoom of a view that is `height` high.
QString zoomForHeight(const QString& subject, const QString& height);

} // namespace warpscope
