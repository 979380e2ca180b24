#include "app/scenes/scene.h"

#include "app/scenes/display.h"

namespace warpscope {

Scene::Scene(SceneInfo info) : m_info(std::move(info)) {
    m_info.parameters.insert(m_info.parameters.end(), displayParameters().begin(), displayParameters().end());
    QStringList choices;
    for (const Rung& rung : m_info.ladder) {
        if (const QString variant = rung.changes.value("variant");
            !variant.isEmpty() && !choices.contains(variant))
            choices << variant;
    }
    m_info.parameters.push_back({.key = "variant",
                                 .help = QObject::tr("Which CUDA kernel of the ladder does the work"),
                                 .kind = Parameter::Kind::Choice,
                                 .defaultValue = tunedVariant,
                                 .choices = choices});
}

Rung plainRung(const QString& file, const QString& start) {
    return {
        "Plain CPU", QObject::tr("Plain CPU"),
        QObject::tr("The textbook's loops on one thread. Every other variant is checked against this one."),
        file, start};
}

Rung tunedCpuRung(const QString& lesson, const QString& file, const QString& start) {
    return {"Tuned CPU", QObject::tr("Tuned CPU"), lesson, file, start};
}

Rung learnerRung(const QString& variant, const QString& title, const QString& lesson, const QString& file,
                 const QString& start) {
    return {variant, title, lesson, file, start, {{"variant", variant}}};
}

Rung fastestRung(const QString& title, const QString& lesson, const QString& file, const QString& start) {
    return {"CUDA", title, lesson, file, start, {{"variant", tunedVariant}}};
}

} // namespace warpscope
