#include "app/model/parameter.h"
#include "tests/support/suite.h"

namespace warpscope::test {
namespace {

class ParameterTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void numbersAreCheckedAndTidied() {
        const Parameter pads{.key = Key<std::vector<int>>{"pads"},
                             .defaultValue = "auto",
                             .range = {-5, 9},
                             .counts = {1, 4},
                             .syntax = "T,L,B,R"};
        QCOMPARE(pads.checked(" 1, 2,−3 ,4"), "1,2,-3,4");
        QCOMPARE(pads.checked("AUTO"), "auto");
        for (const char* bad : {"1,2", "10", "1.5", "-", "1e", "nan", "1,,2,3", ""})
            VERIFY_CONTAINS(refusalOf([&] { pads.checked(bad); }),
                            "auto or T,L,B,R, whole numbers from -5 to 9");
    }

    void keysConvertTheTextBothWays() {
        enum class Shade { Light, Dark };
        constexpr Key<std::optional<int>> count{"count"};
        constexpr Key<Shade> shade{"shade", "light dark"};
        constexpr Key<QSize> size{"size"};
        constexpr Key<double> rate{"rate"};
        Settings settings({{count}, {shade}, {.key = size, .defaultValue = "4x3"}, {rate}});
        QVERIFY(!settings[count] && settings[shade] == Shade::Light && settings[size] == QSize(4, 3));
        settings.apply({count.to(0), shade.to(Shade::Dark), size.to({7, 9}), rate.to(0.1 + 0.2)});
        QCOMPARE(
            settings.values(),
            (Changes{{"count", "0"}, {"shade", "dark"}, {"size", "7x9"}, {"rate", "0.30000000000000004"}}));
        QVERIFY(settings[count] == 0 && settings[shade] == Shade::Dark && settings[rate] == 0.1 + 0.2);
    }

    void aWrongKeyThrows() {
        Settings settings({{Key<std::optional<int>>{"count"}}});
        QVERIFY_THROWS_EXCEPTION(std::logic_error, settings.apply({{"cuont", "1"}}));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, settings[Key<int>{"cuont"}]);
        // Without std::optional, auto would read as 0.
        QVERIFY_THROWS_EXCEPTION(std::logic_error, settings[Key<int>{"count"}]);
    }

    void aChoiceListsItsValues() {
        const Parameter window{.kind = Parameter::Kind::Choice, .choices = {"hann", "none"}};
        QCOMPARE(window.checked("Hann"), "hann");
        QCOMPARE(refusalOf([&] { window.checked("%1\n"); }), "expected one of hann, none, not \"%1?\"");
    }
};

const bool registeredParameterTest = registerSuite<ParameterTest>("widgets/parameter");

} // namespace
} // namespace warpscope::test

#include "parameter_test.moc"
