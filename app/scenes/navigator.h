#pragma once

#include "app/model/frame.h"
#include "app/model/parameter.h"

#include <functional>

namespace warpscope {

struct Request;

/// A place worth going to.
struct Landmark {
    QString name;
    Changes changes;
};

struct Flight {
    Milliseconds duration{};
    /// From 0 to 1.
    std::function<Changes(double)> at;
};

/// Steers a scene whose picture has no edge. What takes no Request is quick enough for the GUI thread.
class Navigator {
public:
    virtual ~Navigator() = default;

    virtual Changes move(const Settings& settings, const Move& move) const = 0;
    virtual Changes fit() const = 0;
    /// Where a picture made with `shown` lies in the view of `wanted`; nothing if it is of no use there.
    virtual std::optional<Placement> placement(const Settings& shown, const Settings& wanted) const = 0;
    /// The settings that say where the view is, which Back and Forward restore.
    virtual Changes placeOf(const Settings& settings) const = 0;
    virtual Flight flight(const Settings& from, const Changes& to) const = 0;

    /// Searches the view for its nearest landmark. Throws InputError if there is none.
    virtual Landmark seek(const Request& request) const = 0;
    /// From shallow to deep.
    virtual std::vector<Landmark> gallery() const = 0;

    /// The kinds of file that hold settings instead of results. The first is the one for the clipboard.
    virtual QStringList extensions() const = 0;
    /// Quick too, unless a setting is left to "auto".
    virtual QByteArray write(const Request& request, const QString& extension) const = 0;
    /// From pasted text. Throws InputError.
    virtual Changes read(const QString& text) const = 0;
};

} // namespace warpscope
