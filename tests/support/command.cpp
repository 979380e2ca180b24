#include "tests/support/command.h"

#include "app/cli/commands.h"
#include "app/files/npy_file.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImage>
#include <QJsonDocument>
#include <QProcess>

#include <gif_lib.h>

#include <sstream>

namespace warpscope::test {
namespace {

QString programPath() {
    return QCoreApplication::applicationDirPath() + "/warpscope";
}

Finished outcomeOf(QProcess& process) {
    const bool ended = process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

QJsonObject Finished::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Finished command(const QStringList& words) {
    std::ostringstream out;
    std::ostringstream err;
    const int status = runCommandLine(words, {out, err});
    return {status, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

Finished program(const QStringList& words, const QStringList& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString& entry : environment) {
        if (entry.contains(u'='))
            variables.insert(entry.section(u'=', 0, 0), entry.section(u'=', 1));
        else
            variables.remove(entry);
    }
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(programPath(), words);
    return outcomeOf(process);
}

Finished shell(const QString& script, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start("/bin/sh", {"-c", "WARPSCOPE=$1; " + script, "sh", programPath()});
    return outcomeOf(process);
}

Array loadNpy(const QString& path) {
    const QByteArray bytes = contentsOf(path);
    return bytes.isEmpty() ? Array() : readNpy(bytes).values;
}

QByteArray rawBytes(const Array& array) {
    return {reinterpret_cast<const char*>(array.bytes()), array.byteCount()};
}

QByteArray npyBytes(const Array& array) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeNpy({array}, buffer);
    return buffer.data();
}

QByteArray imageBytes(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QByteArray gifBytes(const Array& indices, bool interlaced) {
    QByteArray bytes;
    const auto append = [](GifFileType* gif, const GifByteType* data, int size) {
        static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(data), size);
        return size;
    };
    GifColorType colours[256];
    for (int index = 0; index < 256; ++index)
        colours[index] = {static_cast<GifByteType>(index & 0xFE), 40, 90};
    const ColorMapObject palette{256, 8, false, colours};
    const int width = static_cast<int>(indices.extent(1));
    const int height = static_cast<int>(indices.extent(0));
    GifFileType* gif = EGifOpen(&bytes, append, nullptr);
    EGifPutScreenDesc(gif, width, height, 8, 0, &palette);
    EGifPutImageDesc(gif, 0, 0, width, height, interlaced, nullptr);
    const auto passOf = [&](int y) {
        return !interlaced || y % 8 == 0 ? 0 : y % 4 == 0 ? 1 : y % 2 == 0 ? 2 : 3;
    };
    for (int pass = 0; pass < 4; ++pass) {
        for (int y = 0; y < height; ++y) {
            if (passOf(y) == pass)
                EGifPutLine(gif, indices.slice(y, 1).data<std::uint8_t>(), width);
        }
    }
    EGifCloseFile(gif, nullptr);
    return bytes;
}

} // namespace warpscope::test
