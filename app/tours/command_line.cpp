#include "app/tours/tour.h"

#include <QRegularExpression>

namespace warpscope {
namespace {

QString shellWord(QString word) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./:=,+-]+\z)");
    return word.contains(plain) ? word : u'\'' + word.replace(u'\'', "'\\''") + u'\'';
}

} // namespace

QString commandLineFor(const SceneState& state, const Presentation& presentation, QSize canvas) {
    const SceneInfo& info = state.scene->info();
    SceneState exact = state;
    Changes chosen = presentation.asInWindow;
    if (state.scene->navigator())
        chosen.insert("size", QString("%1x%2").arg(canvas.width()).arg(canvas.height()));
    chosen.removeIf([&](Changes::iterator choice) { return !state.settings.isAuto(choice.key()); });
    exact.settings.apply(chosen);
    // Its settings say everything, and a flag could not turn off what a file turns on.
    if (state.scene->navigator()) {
        exact.settings.apply({{"entry", {}}});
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
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(u' ') + " --out picture.png";
}

} // namespace warpscope
