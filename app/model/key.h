#pragma once

#include "app/model/format.h"

#include <QRegularExpression>
#include <QSize>

#include <optional>
#include <stdexcept>
#include <vector>

namespace warpscope {

template <typename T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

/// The name of a parameter, with the type of its value. Values are stored as text, and a key converts them.
///
/// T is bool, a number, a vector of numbers, QSize, QString or an enumeration. std::optional of one of these
/// allows "auto", which reads as no value.
template <typename T>
struct Key {
    /// The flag, without its dashes.
    const char* name;
    /// For an enumeration: the names of its values, in order, with spaces between them.
    const char* choices = "";

    operator QString() const { return name; }
    QStringList choiceNames() const { return QString(choices).split(u' ', Qt::SkipEmptyParts); }

    /// `text` has passed Parameter::checked().
    T parse(const QString& text) const {
        if constexpr (Optional<T>) {
            return text == u"auto" ? T() : Key<typename T::value_type>{name, choices}.parse(text);
        } else if constexpr (std::is_same_v<T, QString>) {
            return text;
        } else if constexpr (std::is_same_v<T, bool>) {
            return text == u"true";
        } else if constexpr (std::is_enum_v<T>) {
            return static_cast<T>(choiceNames().indexOf(text));
        } else if constexpr (std::is_arithmetic_v<T>) {
            bool isNumber = false;
            const double number = text.toDouble(&isNumber);
            return isNumber ? static_cast<T>(number)
                            : throw std::logic_error(name + std::string(" is no number"));
        } else if constexpr (std::is_same_v<T, QSize>) {
            const std::vector<int> sides = Key<std::vector<int>>{name}.parse(text);
            return {sides.at(0), sides.at(1)};
        } else {
            static const QRegularExpression separator("[,:x]");
            T numbers;
            for (const QString& part : text.split(separator))
                numbers.push_back(Key<typename T::value_type>{name}.parse(part));
            return numbers;
        }
    }

    /// An entry for Changes, as in `Changes{layers.to(3)}`.
    std::pair<QString, QString> to(const T& value) const {
        if constexpr (Optional<T>)
            return value ? Key<typename T::value_type>{name, choices}.to(*value)
                         : std::pair<QString, QString>(name, "auto");
        else if constexpr (std::is_same_v<T, QString>)
            return {name, value};
        else if constexpr (std::is_same_v<T, bool>)
            return {name, value ? "true" : "false"};
        else if constexpr (std::is_enum_v<T>)
            return {name, choiceNames().at(static_cast<int>(value))};
        else if constexpr (std::is_same_v<T, QSize>)
            return {name, QString("%1x%2").arg(value.width()).arg(value.height())};
        else if constexpr (std::is_integral_v<T>)
            return {name, QString::number(value)};
        else
            return {name, exactText(value)};
    }
};

} // namespace warpscope
