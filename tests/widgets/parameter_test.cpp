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
