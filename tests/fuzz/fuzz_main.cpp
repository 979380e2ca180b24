#include "tests/support/every_reader.h"

#include <QFile>
#include <QLoggingCategory>
#include <QTemporaryDir>

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    static const QTemporaryDir folder;
    [[maybe_unused]] static const bool isQuiet = (QLoggingCategory::setFilterRules("*=false"), true);
    QFile file(folder.filePath("input"));
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(reinterpret_cast<const char*>(bytes), static_cast<qint64>(count)) < 0)
        std::abort();
    file.close();
    warpscope::test::readersThatAccept(file.fileName(), qEnvironmentVariable("WARPSCOPE_FUZZ_READER"));
    return 0;
}
