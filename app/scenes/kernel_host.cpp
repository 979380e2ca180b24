#include "app/scenes/kernel_host.h"

namespace warpscope {

void refuseForKernel(const QString& key, const QString& reason) {
    throw NamedInputError(
        QObject::tr("--%1 does not work with your own kernel: %2").arg(key, reason).toStdString());
}

void requireDefaults(const Settings& settings, const Scene& scene, const QStringList& keys,
                     const QString& reason) {
    for (const Parameter& parameter : parametersNamed(scene.info().parameters, keys)) {
        const QString value = settings.text(parameter.key);
        const auto isZero = [](const QString& list) { return !list.contains(QRegularExpression("[^0,]")); };
        const bool isDefault =
            value == parameter.defaultValue || (!value.isEmpty() && !parameter.defaultValue.isEmpty() &&
                                                isZero(value) && isZero(parameter.defaultValue));
        if (!isDefault)
            refuseForKernel(parameter.key, reason);
    }
}

} // namespace warpscope
