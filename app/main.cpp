#include "app/cli/commands.h"

#include "app/cli/translation.h"

#include <QLoggingCategory>

#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

int main(int argumentCount, char* argumentValues[]) {
#ifdef _WIN32
    // Raw frames go through it.
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    // Many ordinary pictures have a flawed colour profile, which is not applied anyway.
    QLoggingCategory::setFilterRules("qt.gui.imageio=false");
    const warpscope::Console console{std::cout, std::cerr};
    warpscope::translateScenes();
    QStringList words;
    for (int i = 1; i < argumentCount; ++i)
        words << QString::fromLocal8Bit(argumentValues[i]);
    return warpscope::runCommandLine(words, console);
}
