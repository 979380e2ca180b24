#pragma once

#include "app/model/parameter.h"

namespace warpscope {

constexpr Key<std::optional<QString>> encodingKey{"encoding"};

/// For a scene that reads text. The window shows its field while Document::isText is set.
Parameter encodingParameter(const QString& group = {});

/// For readInputFile(). Empty for Unicode, and in a scene without that parameter.
QString encodingIn(const Settings& settings);

/// What the field offers. The command line takes any name.
void offerEncodings(FormHints& hints, const Settings& settings);

} // namespace warpscope
