#include "compute/core/standard_variants.h"

namespace warpscope {

Variant plainCpuVariant(Prepare prepare, SourceLocation source) {
    return {.name = "Plain CPU",
            .prepare = std::move(prepare),
            .id = plainCpuId,
            .role = VariantRole::PlainCpu,
            .title = translatable("Compute", "Plain CPU"),
            .lesson = translatable(
                "Compute", "The textbook's loops on one thread. This is the reference for the results."),
            .source = std::move(source)};
}

Variant tunedCpuVariant(Prepare prepare, SourceLocation source, const char* lesson) {
    return {.name = "Tuned CPU",
            .prepare = std::move(prepare),
            .id = tunedCpuId,
            .role = VariantRole::TunedCpu,
            .title = translatable("Compute", "Tuned CPU"),
            .lesson = lesson,
            .source = std::move(source)};
}

Variant teachingVariant(const char* id, Prepare prepare, SourceLocation source, const char* title,
                        const char* lesson) {
    return {.name = id,
            .processor = Processor::Gpu,
            .prepare = std::move(prepare),
            .id = id,
            .role = VariantRole::Teaching,
            .title = title,
            .lesson = lesson,
            .source = std::move(source)};
}

Variant tunedGpuVariant(Prepare prepare, SourceLocation source, const char* title, const char* lesson) {
    Variant variant = teachingVariant(tunedGpuId, std::move(prepare), std::move(source), title, lesson);
    variant.name = "CUDA";
    variant.role = VariantRole::TunedGpu;
    return variant;
}

} // namespace warpscope
