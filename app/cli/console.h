#pragma once

#include "compute/core/duration.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <ostream>

namespace warpscope {

/// Results go to `out`; errors, warnings and progress to `err`.
struct Console {
    std::ostream& out;
    std::ostream& err;
    Stopwatch sinceStart;

    void print(const QString& line) const { out << line.toStdString() << '\n'; }
    void print(const QJsonObject& object) const { out << QJsonDocument(object).toJson().toStdString(); }
    void tell(const QString& message) const { err << "warpscope: " << message.toStdString() << '\n'; }
};

} // namespace warpscope
