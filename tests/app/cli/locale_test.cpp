#include "app/tours/tour_file.h"
#include "app/tours/tour_text.h"
#include "tests/support/command.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#include <clocale>

namespace warpscope::test {
namespace {

/// Qt takes up the user's locale as the window starts, and with it every C library's idea of a decimal mark.
class LocaleTest : public Suite {
    Q_OBJECT

    QString sample(const QString& name) const {
        return writeScratch("Größe 日本 %1 " + name, contentsOf(":/samples/" + name));
    }

    QMap<QString, QByteArray> everyOutput() const {
        const QString spectra = sample("spectra-volume.npy");
        const QMap<QString, QStringList> commands{
            {"a.kfr", {"mandelbrot", sample("location-places.par")}},
            {"b.kfr", {"mandelbrot", sample("location-place.xpf")}},
            {"c.f3.toml", {"mandelbrot", sample("location-place.kfr"), "--rotation", "12.5"}},
            {"d.png",
             {"mandelbrot", sample("location-place.f3.toml"), "--size", "24x16", "--palette",
              sample("palette-three.map")}},
            {"e.txt", {"fingerprint", spectra, "--calibration", sample("curve-octproz.csv")}},
            {"f.txt", {"fingerprint", sample("spectra-matrix.mat")}},
            {"g.txt", {"fingerprint", sample("spectra-scan.oct")}},
            {"h.txt", {"network", sample("table-quoted.csv"), "--rate", "0.25", "--epochs", "2"}},
            {"i.txt", {"maxpool", sample("image-pages.tif"), "--operation", "average"}}};
        QMap<QString, QByteArray> outputs;
        for (const auto& [name, words] : commands.asKeyValueRange()) {
            const QString path = scratch("Выход " + name);
            const Finished finished = command(words + QStringList{"--backend", "cpu", "--out", path});
            outputs[name] = finished.status == 0 ? contentsOf(path) : "failed: " + finished.err.toUtf8();
        }
        outputs["tour"] = tourText(readTour(tourPath("grand")), {});
        return outputs;
    }

private Q_SLOTS:
    void aDecimalCommaAndOtherScriptsInPathsChangeNoFile() {
        if (shell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8", scratch({})).status != 0)
            QSKIP("it needs the package locales");
        const QMap<QString, QByteArray> expected = everyOutput();
        // NOLINTBEGIN(concurrency-mt-unsafe): no other thread is at work
        const auto restore =
            qScopeGuard([locale = QLocale(), name = QByteArray(std::setlocale(LC_NUMERIC, nullptr))] {
                qunsetenv("LOCPATH");
                std::setlocale(LC_NUMERIC, name.constData());
                QLocale::setDefault(locale);
            });
        qputenv("LOCPATH", scratch({}).toLocal8Bit());
        std::setlocale(LC_NUMERIC, "de_DE.UTF-8");
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(std::localeconv()->decimal_point, ",");
        // NOLINTEND(concurrency-mt-unsafe)
        const QMap<QString, QByteArray> outputs = everyOutput();
        for (const auto& [name, bytes] : expected.asKeyValueRange()) {
            QVERIFY2(!bytes.startsWith("failed"), bytes.constData());
            QVERIFY2(outputs[name] == bytes, qPrintable(name));
        }
    }
};

const bool registeredLocaleTest = registerSuite<LocaleTest>("app/cli/locale");

} // namespace
} // namespace warpscope::test

#include "locale_test.moc"
