#include "app/files/stored/json_file.h"
#include "app/present/tour_editor.h"
#include "app/present/tour_menu.h"
#include "app/scenes/registry.h"
#include "tests/support/arrays.h"
#include "tests/support/command.h"
#include "tests/support/window.h"

#include <QComboBox>
#include <QDir>
#include <QPushButton>
#include <QTreeView>

namespace warpscope::test {
namespace {

QStringList stepsIn(const ShownWindow& window) {
    QStringList steps;
    for (const TourStep& step : window.findChild<TourEditor*>()->tour().steps)
        steps << step.view.scene->info().command;
    return steps;
}

QString cellIn(const ShownWindow& window, const QString& listing, int row, int column) {
    for (const QTreeView* view : window.findChildren<QTreeView*>()) {
        if (view->accessibleName() == listing)
            return view->model()->index(row, column).data().toString();
    }
    return "no " + listing;
}

class UsersFilesTest : public Suite {
    Q_OBJECT

    const QByteArray m_array = npyBytes(Dice(1).integers({ElementType::UInt8, {8, 8}}, 0, 99));

private Q_SLOTS:
    void init() { QDir(configPath({})).removeRecursively(); }

    void eachWindowKeepsItsOwnUnsavedTour() {
        {
            ShownWindow first(processor());
            QVERIFY(first.showScene("maxpool"));
            first.choose("Add This View to the Tour");
            QTRY_VERIFY(QFileInfo::exists(configPath("unsaved-tour.toml")));
            ShownWindow second(processor());
            second.tours().restoreDraft();
            QCOMPARE(stepsIn(second), QStringList());
            QVERIFY(second.showScene("unscramble"));
            second.choose("Add This View to the Tour");
            first.choose("Add This View to the Tour");
        }
        ShownWindow first(processor());
        first.tours().restoreDraft();
        VERIFY_CONTAINS(first.message(), "2 unsaved tours");
        ShownWindow second(processor());
        second.tours().restoreDraft();
        QCOMPARE((QSet<QStringList>{stepsIn(first), stepsIn(second)}),
                 (QSet<QStringList>{{"maxpool", "maxpool"}, {"unscramble"}}));
    }

    void aDraftComesBackWithoutItsInput() {
        {
            ShownWindow window(processor());
            window.drop({writeScratch("gone.npy", m_array)});
            QVERIFY(window.settle());
            window.choose("Add This View to the Tour");
        }
        QVERIFY(QFile::remove(scratch("gone.npy")));
        ShownWindow window(processor());
        window.tours().restoreDraft();
        QCOMPARE(stepsIn(window), QStringList("maxpool"));
        VERIFY_CONTAINS(window.message(), "step 1 needs " + scratch("gone.npy"));
    }

    void savingOverTheInputKeepsIt() {
        ShownWindow window(processor());
        window.drop({writeScratch("own.npy", m_array)});
        QVERIFY(window.settle());
        window.session().save(scratch("own.npy"));
        QTRY_VERIFY_WITH_TIMEOUT(!window.session().isSaving(), patienceMs);
        QCOMPARE(contentsOf(scratch("own.npy.bak")), m_array);
    }

    void anErrorGoesWithItsCause() {
        ShownWindow window(processor());
        QVERIFY(window.showScene("maxpool"));
        window.session().change({{"kernel", "5000"}});
        QTRY_VERIFY_WITH_TIMEOUT(!window.message().isEmpty(), patienceMs);
        QVERIFY(window.settle());
        VERIFY_CONTAINS(window.message(), "5000 rows");
        window.session().change({{"kernel", "5"}});
        QVERIFY(window.settle());
        QCOMPARE(window.message(), "");

        window.session().save(scratch("no/folder.png"));
        QTRY_VERIFY_WITH_TIMEOUT(!window.message().isEmpty(), patienceMs);
        window.session().save(scratch("folder.png"));
        QTRY_COMPARE_WITH_TIMEOUT(window.message(), "", patienceMs);
    }

    void aTableShowsWhatWasReadAndTakesAnEncoding() {
        ShownWindow window(processor());
        const QByteArray rows = "1.5,4,\xC9\xBD\n2.5,3,\xB1\xE4\n";
        window.drop({writeScratch("old.csv", "\xB3\xA4,b,kind\n" + rows.repeated(9) + "3.5,3,\n")});
        QVERIFY(window.settle());
        QCOMPARE(window.shown().state.scene, findScene("network"));
        window.findChild<QPushButton*>("showListings")->click();
        QCOMPARE(cellIn(window, "File", 1, 1), "ISO-8859-1 (a guess)");
        QCOMPARE(cellIn(window, "Lines left out (1)", 0, 0), "20");

        auto* encodings = window.findChild<QComboBox*>("encoding");
        QVERIFY(encodings->isVisible() && encodings->findText("gbk") > 0);
        Q_EMIT encodings->textActivated("gbk");
        QVERIFY(window.settle());
        QCOMPARE(cellIn(window, "Columns (3)", 0, 1), "长");
        QCOMPARE(cellIn(window, "Columns (3)", 2, 3), "Label");
    }
};

const bool registeredUsersFilesTest =
    registerSuite<UsersFilesTest>("app/window/users_files", {.display = true});

} // namespace
} // namespace warpscope::test

#include "users_files_test.moc"
