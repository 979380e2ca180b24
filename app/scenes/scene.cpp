#include "app/scenes/scene.h"

#include "app/scenes/common/display.h"
#include "compute/core/variant_ids.h"

namespace warpscope {

Scene::Scene(SceneInfo info) : m_info(std::move(info)) {
    m_info.parameters.insert(m_info.parameters.end(), displayParameters().begin(), displayParameters().end());
    QStringList choices;
    for (const Variant& variant : m_info.variants) {
        if (variant.processor == Processor::Gpu)
            choices << QString::fromStdString(variant.id);
    }
    m_info.parameters.push_back({.key = variantKey,
                                 .help = QObject::tr("The ladder's CUDA kernel that does the work"),
                                 .kind = Parameter::Kind::Choice,
                                 .defaultValue = tunedGpuId,
                                 .choices = choices});
}

} // namespace warpscope
