#pragma once

#include "app/files/tables/table_file.h"
#include "app/model/parameter.h"

namespace warpscope::keys {

constexpr Key<QString> label{"label"};
constexpr Key<HeaderChoice> header{"header", "auto yes no"};
constexpr Key<int> networks{"networks"};
constexpr Key<int> hidden{"hidden"};
constexpr Key<int> epochs{"epochs"};
constexpr Key<double> rate{"rate"};
constexpr Key<double> momentum{"momentum"};
constexpr Key<bool> watch{"watch"};
constexpr Key<std::optional<int>> train{"train"};
constexpr Key<int> seed{"seed"};
constexpr Key<int> start{"start"};
constexpr Key<bool> keepIds{"keep-ids"};

} // namespace warpscope::keys
