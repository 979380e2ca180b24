#include "tests/support/every_reader.h"
#include "tests/support/suite.h"

#include <QDir>

namespace warpscope::test {
namespace {

/// The fuzzer's seed files are named READER-description. Inputs that it found are named found-description.
class SamplesTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void seedsAreReadAndFindsAreRefused() {
        const QStringList names = QDir(":/samples").entryList();
        QVERIFY(names.size() > 20 && !names.filter("found-").isEmpty());
        for (const QString& name : names) {
            const QStringList readers =
                readersThatAccept(writeScratch("Größe 日本 " + name, contentsOf(":/samples/" + name)));
            QVERIFY2(name.startsWith("found-") ? readers.isEmpty()
                                               : readers.contains(name.section(u'-', 0, 0)),
                     qPrintable(name + ": " + readers.join(", ")));
        }
    }
};

const bool registeredSamplesTest = registerSuite<SamplesTest>("app/files/samples");

} // namespace
} // namespace warpscope::test

#include "samples_test.moc"
