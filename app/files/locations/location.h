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
    /// The view's height in the complex plane is 4 / zoom.
    QString zoom = "1";
    std::optional<qint64> iterations;
    /// Rotation and mirroring, as in mandelbrot::Place.
    double degrees = 0;
    bool flipped = false;

    /// One palette cycle, if the file has one. Iteration count n maps to n · density / 1024 + phase cycles.
    std::vector<Rgba> colours;
    double density = 1;
    double phase = 0;
    bool slopes = false;
    /// Warpscope's own settings, by their keys.
    QMap<QString, QString> settings;

    /// For a file with several entries: the names of those that can be opened, and the name of this one.
    QStringList entries;
    QString entry;
    /// Messages for the user about what was assumed or ignored.
    QStringList notes;
};

// Helpers for the format readers. Each throws an InputError that names `subject`.

QString decimalIn(const QString& subject, const QString& text);
double numberIn(const QString& subject, const QString& text);
qint64 limitIn(const QString& subject, const QString& text);
[[noreturn]] void refuseFormula(const QString& name);

QString zoomForHeight(const QString& subject, const QString& height);

} // namespace warpscope
