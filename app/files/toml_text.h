#pragma once

#include "app/files/input_file.h"

#include <toml++/toml.h>

namespace warpscope {

/// Throws InputError, naming the line.
toml::table parseToml(const QString& text);

/// Converts a string, number or boolean to parameter text, and joins an array of numbers with `separator`.
/// Returns nullopt for any other node.
std::optional<QString> tomlText(const toml::node& node, QChar separator = u',');

/// For a message about a path with backslashes.
QString backslashAdvice();

} // namespace warpscope
