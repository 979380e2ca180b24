#pragma once

#include "app/files/input_file.h"

#include <toml++/toml.h>

namespace warpscope {

/// Throws InputError, naming the line.
toml::table parseToml(const QString& text);

/// A string, number or boolean as a parameter's text; a list of them is joined by `separator`. Nothing for
/// anything else.
std::optional<QString> tomlText(const toml::node& node, QChar separator = u',');

} // namespace warpscope
