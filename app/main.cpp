#include "app/cli/commands.h"

#include "app/cli/translation.h"

#include <iostream>

int main(int argumentCount, char* argumentValues[]) {
    const warpscope::Console console{std::cout, std::cerr};
    warpscope::translateScenes();
    QStringList words;
    for (int i = 1; i < argumentCount; ++i)
        words << QString::fromLocal8Bit(argumentValues[i]);
    return warpscope::runCommandLine(words, console);
}
