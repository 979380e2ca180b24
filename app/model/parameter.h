#pragma once

#include "app/model/key.h"

#include <QCoreApplication>
#include <QMap>

namespace warpscope {

/// One setting of a scene. Its flag, its help text and its field in the form all come from this.
struct Parameter {
    Q_DECLARE_TR_FUNCTIONS(Parameter)

public:
    enum class Kind {
        Integer,
        Real,
        /// Of any length. Its range holds powers of ten, and one with a least power must be positive.
        Decimal,
        Choice,
        /// One of the names that the input offers, or empty.
        Name,
        Flag,
        Text,
        /// One of the choices, a list of colours, or a file.
        Palette,
        InputFile,
        OutputFile,
    };
    /// The least that must be done again when the value changes.
    enum class Effect { Recolour, Recompute, Reload };
    struct Range {
        double minimum = 0;
        double maximum = 0;
    };

    /// The name of a Key, with what follows from its type.
    struct KeyName : QString {
        KeyName(const QString& name = {}) : QString(name) {}
        template <typename T>
        KeyName(const Key<std::optional<T>>& key) : KeyName(Key<T>{key.name, key.choices}) {
            defaultValue = "auto";
            if (kind == Kind::Choice)
                choices.prepend(defaultValue);
        }
        template <typename T>
        KeyName(const Key<T>& key)
            : QString(key.name), choices(key.choiceNames()),
              kind(std::is_same_v<T, bool>                                               ? Kind::Flag
                   : std::is_enum_v<T>                                                   ? Kind::Choice
                   : std::is_same_v<T, double> || std::is_same_v<T, std::vector<double>> ? Kind::Real
                                                                                         : Kind::Integer),
              defaultValue(kind == Kind::Flag ? "false" : choices.value(0)) {}

        QStringList choices;
        Kind kind = Kind::Integer;
        QString defaultValue;
    };

    KeyName key;
    /// In the form. A parameter without one is for the command line only.
    QString label;
    QString help;
    /// Must be given for a key of QString.
    Kind kind = key.kind;
    QString defaultValue = key.defaultValue;
    Range range;
    /// Gives the field a slider over this range.
    std::optional<Range> slider;
    /// For an input file, the words that may stand in its place; for an output file, its extensions.
    QStringList choices = key.choices;
    /// For a list of numbers: how many it may have, and what separates them.
    std::vector<int> counts{1};
    QChar separator = u',';
    /// A regular expression that Text must match.
    QString pattern;
    /// How help and errors show a list's or a text's form, such as "H[,W]".
    QString syntax;

    Effect effect = Effect::Recompute;
    /// Goes back to its default when another file is opened.
    bool belongsToInput = false;
    /// The section of the form that folds it away. Members of one stand together.
    QString group;

    bool allowsAuto() const { return defaultValue == u"auto"; }

    /// `text` tidied. Throws InputError, saying what was expected; the caller names the parameter.
    QString checked(const QString& text) const;
};

/// Those with these keys, in their own order.
std::vector<Parameter> parametersNamed(std::vector<Parameter> parameters, const QStringList& keys);

/// Checked values by key.
using Changes = QMap<QString, QString>;

/// Stored values, checked. Throws InputError, naming the parameter; keys of no parameter are left out.
Changes checkedChanges(const std::vector<Parameter>& parameters, const Changes& unchecked);

/// What a form can know only once the input has been read.
struct FormHints {
    /// What each "auto", or a file left empty, came to; a palette's colours.
    Changes resolved;
    /// The ends of sliders that run over the input. One that ends at 0 is hidden.
    QMap<QString, int> sliderEnds;

    /// What each Name may be.
    QMap<QString, QStringList> names;

    QStringList hidden;
    /// The form opens the section of this parameter, whenever it is another than before.
    QString featured;

    bool hides(const QString& key) const { return hidden.contains(key) || sliderEnds.value(key, 1) == 0; }
};

/// A value for each of a scene's parameters, kept as text so that no digit is lost.
class Settings {
public:
    Settings() = default;
    explicit Settings(const std::vector<Parameter>& parameters);

    /// A key of no parameter is a mistake in the program, here and below, and throws std::logic_error.
    void apply(const Changes& changes);

    template <typename T>
    T operator[](const Key<T>& key) const {
        return key.parse(text(key));
    }

    // For code that serves any parameter.
    const Changes& values() const { return m_values; }
    QString text(const QString& key) const;
    bool isAuto(const QString& key) const { return text(key) == u"auto"; }
    bool flag(const QString& key) const { return Key<bool>{""}.parse(text(key)); }
    std::vector<double> reals(const QString& key) const {
        return Key<std::vector<double>>{""}.parse(text(key));
    }
    /// The values of these keys.
    Changes subset(const QStringList& keys) const;

    bool operator==(const Settings&) const = default;

private:
    Changes m_values;
};

} // namespace warpscope
