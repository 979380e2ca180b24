#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/report/machine.h"

namespace warpscope {

int runInfo(const QStringList& words, const Console& console) {
    const std::vector<Parameter> options{{.key = jsonKey, .help = QObject::tr("Print one JSON object")}};
    const Arguments arguments = parseArguments(words, options, 0);
    if (arguments.wantsHelp)
        console.print(QObject::tr("Usage: warpscope info [OPTIONS]\n\n%1").arg(optionsHelp(options)));
    else if (arguments.settings[jsonKey])
        console.print(describeMachine());
    else
        console.print(machineText(describeMachine()));
    return 0;
}

} // namespace warpscope
