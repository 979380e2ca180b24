#include "app/tours/tour.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace warpscope {
namespace {

QString absolute(const QString& path) {
    return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
}

QString shellWord(QString word) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./:=,+-]+\z)");
    return word.contains(plain) ? word : u'\'' + word.replace(u'\'', "'\\''") + u'\'';
}

} // namespace

View View::of(const SceneState& state, const Cameras& cameras, bool whole) {
    View view{state.scene, absolute(state.path), {}, cameras};
    for (const Parameter& parameter : state.scene->info().parameters) {
        const QString value = state.settings.text(parameter.key);
        const bool isSetByInput = state.document && state.document->ownSettings.contains(parameter.key);
        if (parameter.kind != Parameter::Kind::OutputFile &&
            (whole || isSetByInput || value != parameter.defaultValue))
            view.parameters.insert(parameter.key, state.namesAFile(parameter) ? absolute(value) : value);
    }
    return view;
}

SceneState View::load(const Effort& effort, std::span<const SceneState> others) const {
    SceneState state(*scene);
    state.path = input;
    state.settings.apply(parameters);
    for (const SceneState& other : others) {
        state.document = other.document;
        if (other.path == input && state.effectOfChangeFrom(other) < Parameter::Effect::Reload)
            break;
        state.document.reset();
    }
    if (!state.document)
        state.load(effort);
    state.adoptOwnSettings(parameters);
    return state;
}

QString Tour::placeOf(int step) const {
    const QString number = steps[step].line > 0
                               ? QObject::tr("step %1, line %2").arg(step + 1).arg(steps[step].line)
                               : QObject::tr("step %1").arg(step + 1);
    return path.isEmpty() ? number : path + ": " + number;
}

Tour Tour::diveTo(const View& view, double seconds) {
    if (!view.scene->navigator())
        refuse(QObject::tr("only the Mandelbrot scene can be zoomed into; make a tour of this one"));
    View top = view;
    top.parameters.insert(view.scene->navigator()->fit());
    for (const char* kept : {"rotation", "flip"}) {
        top.parameters.remove(kept);
        if (view.parameters.contains(kept))
            top.parameters.insert(kept, view.parameters[kept]);
    }
    return {.steps = {{.view = top, .duration = 0}, {.view = view, .move = seconds, .duration = 0}}};
}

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
