#pragma once

#include "app/files/input_file.h"
#include "app/scenes/job.h"
#include "app/scenes/navigator.h"

#include <QSize>

namespace warpscope {

/// A scene's input, read and ready. Each scene derives its own.
struct Document {
    virtual ~Document() = default;

    /// The parameters that the file itself sets.
    Changes ownSettings;
    /// Of a built-in sample whose size depends on the machine.
    QString sizeChosen;
};

enum class Purpose {
    /// Everything that the window shows.
    Window,
    /// The main pane, for a file.
    Picture,
    /// A key frame of a film: whole at any size, and the same whichever frames were made before.
    Film,
    /// The exact numbers, which must not depend on the machine.
    Numbers,
};

struct Request {
    std::shared_ptr<const Document> document;
    Settings settings;
    Purpose purpose = Purpose::Window;
    /// In device pixels, for a scene that can fill any size.
    QSize canvas;
    WorkContext context;
    /// Without what can wait until the view rests.
    bool isDraft = false;

    template <typename T>
    std::shared_ptr<const T> documentAs() const {
        return std::static_pointer_cast<const T>(document);
    }
};

/// Helps the user to describe an input that does not describe itself.
class Importer {
public:
    struct Preview {
        /// Null where there is nothing to show.
        Picture picture;
        Chart chart;
        QString text;
        /// Whether the file could be opened so.
        bool fits = false;
    };

    virtual ~Importer() = default;
    /// The parameters to ask for.
    virtual QStringList keys() const = 0;
    /// A first guess at them; nothing for a file that needs no asking.
    virtual std::optional<Changes> suggest(const InputFile& input, const Settings& settings) const = 0;
    virtual Preview preview(const InputFile& input, const Settings& settings,
                            const Progress& progress) const = 0;
};

/// A case for `warpscope bench`.
struct Benchmark {
    /// What the fastest kernel is held against.
    enum class Metric { None, FloatFma, DoubleFma, Copy, Microseconds, LinesPerSecond, TimesTheCpu };

    QString name;
    std::function<Workload()> makeWorkload;
    Metric metric = Metric::None;
    /// A share of the ceiling, a time, a rate or a factor; 0 for no goal.
    double goal = 0;
    /// Its items are lines, and its rate is given.
    bool countsLines = false;
    /// The host memory that makeWorkload takes, where that is much.
    std::int64_t inputBytes = 0;
    /// Where the name refers to the case before: one that can stand alone. Tours find cases by name.
    QString fullName;
};

/// How well a file suits a scene.
struct FileMatch {
    enum class Strength { None, Possible, Likely };

    Strength strength = Strength::None;
    /// The input-file parameter that it would fill; empty for the main input.
    QString parameter;
};

/// A further command of the command line, which runs its scene with a few of the parameters.
struct SceneCommand {
    QString name;
    /// What follows the name in help, such as "IMAGE --out F.png".
    QString arguments;
    QString summary;
    /// Some of the scene's parameters.
    std::vector<Parameter> options;
    /// By key, the flags that this command spells differently.
    QMap<QString, QString> flags;
    /// The first is the scene's input.
    int mostInputs = 1;
    /// The settings that it always makes, from its inputs. May be empty, or throw InputError.
    std::function<Changes(const QStringList&)> fixedSettings;
};

struct SceneInfo {
    /// Its name on the command line.
    QString command;
    /// Tells apart scenes that share a command: this flag selects the scene and names its input.
    QString inputFlag;
    /// The input's name in help, such as "IMAGE"; empty for a scene that takes none.
    QString inputName;
    QString title;
    /// What it shows and what to try.
    QString summary;
    /// For a file dialog.
    QString filePatterns;
    std::vector<Parameter> parameters;
    /// Those of a typical job, whose kernels "variant" offers. They are never run.
    std::vector<Variant> variants;

    /// What tours and saved views call it.
    QString id() const { return inputFlag.isEmpty() ? command : inputFlag; }
};

/// Joins a compute module to the window and the command line. A scene has no state and needs no widget.
class Scene {
public:
    /// Adds the display parameters, and "variant", which picks a kernel.
    explicit Scene(SceneInfo info);
    virtual ~Scene() = default;

    const SceneInfo& info() const { return m_info; }

    virtual FileMatch match(const InputFile& file) const = 0;
    /// Reads `input`, or makes the built-in sample if there is none. Errors name their file.
    virtual std::shared_ptr<const Document> open(const InputFile* input, const Settings& settings,
                                                 const WorkContext& context) const = 0;
    virtual std::shared_ptr<const Job> plan(const Request& request) const = 0;
    virtual std::vector<Benchmark> benchmarks(bool quick) const = 0;
    virtual std::vector<SceneCommand> commands() const { return {}; }
    /// Whether a folder is one input, and not a batch of them.
    virtual bool readsFolders() const { return false; }
    virtual const Navigator* navigator() const { return nullptr; }
    virtual const Importer* importer() const { return nullptr; }

private:
    SceneInfo m_info;
};

} // namespace warpscope
