#include "tests/support/suite.h"

#include "compute/core/error.h"

#include <QFile>

namespace warpscope::test {

QString Suite::writeScratch(const QString& name, const QByteArray& bytes) const {
    QFile file(scratch(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

std::map<QString, SuiteEntry>& suites() {
    static std::map<QString, SuiteEntry> all;
    return all;
}

QString dataPath(const QString& name) {
    return qEnvironmentVariable("WARPSCOPE_TEST_DATA", "../shared/data") + u'/' + name;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(it was accepted)";
}

} // namespace warpscope::test
