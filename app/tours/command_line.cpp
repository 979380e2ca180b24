#include "app/tours/tour.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace warpscope {
namespace {

QString shellWord(QString word) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./:=,+-]+\z)");
    return word.contains(plain) ? word : u'\'' + word.replace(u'\'', "'\\''") + u'\'';
}

} // namespace

QString commandLineFor(const SceneState& state, QSize canvas) {
    const SceneInfo& info = state.scene->info();
    SceneState exact = state;
    Changes chosen = state.document->windowChoices;
    if (state.part<CanvasFilling>())
        chosen.insert({savedSizeKey.to(canvas)});
    chosen.removeIf([&](Changes::iterator choice) { return !state.settings.isAuto(choice.key()); });
    exact.settings.apply(chosen);
    // The command omits the location file, because a flag cannot turn off a setting that the file turns on.
    if (state.scene->part<ViewCodec>()) {
        for (const Parameter& parameter : info.parameters) {
            if (parameter.kind == Parameter::Kind::Name)
                exact.settings.apply({{parameter.key, parameter.defaultValue}});
        }
        exact.path.clear();
        exact.document.reset();
    }
    const View view = View::of(exact, {});
    QStringList words{"warpscope", info.command};
    if (!info.inputFlag.isEmpty())
        words << "--" + info.inputFlag << (view.input.isEmpty() ? "sample" : view.input);
    else if (!view.input.isEmpty())
        words << view.input;
    for (const Parameter& parameter : info.parameters) {
        const QString value = view.parameters.value(parameter.key);
        if (parameter.kind == Parameter::Kind::Flag ? value == u"true" : !value.isEmpty())
            words << "--" + parameter.key +
                         (parameter.kind == Parameter::Kind::Flag ? QString() : u'=' + value);
    }
    if (state.kernel)
        words << "--source=" + (state.kernel->path.startsWith(u':') ? QFileInfo(state.kernel->path).baseName()
                                                                    : state.kernel->path);
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(u' ') + " --out picture.png";
}

} // namespace warpscope
