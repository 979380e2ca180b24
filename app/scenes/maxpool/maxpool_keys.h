#pragma once

#include "app/model/parameter.h"
#include "compute/maxpool/maxpool.h"

namespace warpscope {

enum class PoolView { Pooled, Sheet, Winners, Compare };
enum class TensorLayout { Nchw, Nhwc };

namespace keys {
constexpr Key<std::vector<int>> kernel{"kernel"};
constexpr Key<std::optional<std::vector<int>>> stride{"stride"};
constexpr Key<maxpool::Operation> operation{"operation", "max min average"};
constexpr Key<int> layers{"layers"};
constexpr Key<PoolView> view{"view", "pooled sheet winners compare"};
constexpr Key<int> plane{"plane"};
constexpr Key<TensorLayout> layout{"layout", "nchw nhwc"};
constexpr Key<std::vector<int>> dilation{"dilation"};
constexpr Key<std::vector<int>> pads{"pads"};
constexpr Key<maxpool::AutoPad> autoPad{"auto-pad", "off same-upper same-lower valid"};
constexpr Key<bool> ceil{"ceil"};
constexpr Key<QString> indices{"indices"};
constexpr Key<QString> unpooled{"unpooled"};
} // namespace keys

} // namespace warpscope
