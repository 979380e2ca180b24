#pragma once

#include "compute/core/workload.h"

#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace warpscope::test {

class Suite : public QObject {
public:
    void setProcessor(Processor processor) { m_processor = processor; }

protected:
    Processor processor() const { return m_processor; }
    bool onGpu() const { return m_processor == Processor::Gpu; }
    /// As --backend spells it.
    QString backend() const { return onGpu() ? "cuda" : "cpu"; }

    /// A path in a folder that goes with the suite.
    QString scratch(const QString& name) const { return m_folder.filePath(name); }
    /// Returns the file's path.
    QString writeScratch(const QString& name, const QByteArray& bytes) const;

private:
    Processor m_processor = Processor::Cpu;
    QTemporaryDir m_folder;
};

struct Needs {
    /// Registers NAME.cuda beside NAME.
    bool eachBackend = false;
    /// Registers NAME.cuda alone.
    bool gpu = false;
    bool display = false;
    bool data = false;
};

struct SuiteEntry {
    std::unique_ptr<Suite> (*make)();
    Needs needs;
    Processor processor;
};

std::map<QString, SuiteEntry>& suites();

template <typename T>
bool registerSuite(const QString& name, const Needs& needs = {}) {
    const auto make = []() -> std::unique_ptr<Suite> { return std::make_unique<T>(); };
    if (!needs.gpu)
        suites().emplace(name, SuiteEntry{make, needs, Processor::Cpu});
    if (needs.gpu || needs.eachBackend)
        suites().emplace(name + ".cuda", SuiteEntry{make, needs, Processor::Gpu});
    return true;
}

/// A real file under WARPSCOPE_TEST_DATA.
QString dataPath(const QString& name = {});
QByteArray contentsOf(const QString& path);
/// The message of the InputError that `work` throws.
QString refusalOf(const std::function<void()>& work);

} // namespace warpscope::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString actualText = text;                                                                     \
        QVERIFY2(actualText.contains(part), qPrintable(QString("no \"%1\" in: %2").arg(part, actualText)));  \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        const double actualValue = actual;                                                                   \
        const double expectedValue = expected;                                                               \
        QVERIFY2(                                                                                            \
            std::abs(actualValue - expectedValue) <= (tolerance),                                            \
            qPrintable(                                                                                      \
                QString("%1 is not near %2").arg(actualValue, 0, 'g', 10).arg(expectedValue, 0, 'g', 10)));  \
    } while (false)
