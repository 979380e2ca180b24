#include "tests/support/manual_alarm.h"
#include "tests/support/suite.h"

namespace warpscope::test {
namespace {

class SchedulerTest : public Suite {
    Q_OBJECT

    using State = PictureScheduler::State;
    using Outcome = PictureScheduler::Outcome;

    struct Scheduled {
        ManualAlarm alarm;
        bool canStart = true;
        int started = 0;
        int framesFetched = 0;
        PictureScheduler scheduler{alarm,
                                   [this] {
                                       started += canStart ? 1 : 0;
                                       return canStart;
                                   },
                                   [this] { ++framesFetched; }};
    };

private Q_SLOTS:
    void aRequestAtRestStartsAtOnce() {
        Scheduled s;
        s.scheduler.request();
        QCOMPARE(s.started, 1);
        QCOMPARE(s.scheduler.state(), State::Protected);
        s.scheduler.pictureArrived(Outcome::Finished);
        s.alarm.advance(1000);
        QCOMPARE(s.scheduler.state(), State::Idle);
        QCOMPARE(s.started, 1);
    }

    void requestsDuringTheProtectionBecomeOne() {
        Scheduled s;
        for (int i = 0; i < 5; ++i)
            s.scheduler.request();
        s.alarm.advance(79);
        QCOMPARE(s.scheduler.state(), State::Queued);
        QCOMPARE(s.started, 1);
        s.alarm.advance(1000);
        QCOMPARE(s.started, 2);
        QCOMPARE(s.scheduler.state(), State::Cancellable);
    }

    void aQueuedRequestStartsWhenAnyPictureArrives() {
        for (const Outcome outcome : {Outcome::Preview, Outcome::Finished, Outcome::FrameOfPlayback}) {
            Scheduled s;
            s.scheduler.request();
            s.scheduler.request();
            s.scheduler.pictureArrived(outcome);
            QCOMPARE(s.started, 2);
            s.alarm.advance(1000);
            QCOMPARE(s.framesFetched, 0);
        }
    }

    void aPictureCanBeReplacedAfterItsTimeOrItsPreview() {
        Scheduled s;
        s.scheduler.request();
        s.alarm.advance(80);
        s.scheduler.request();
        QCOMPARE(s.started, 2);
        s.scheduler.pictureArrived(Outcome::Preview);
        QVERIFY(!s.scheduler.isAtRest());
        s.scheduler.request();
        QCOMPARE(s.started, 3);
    }

    void theProtectionDoublesUpToALimitUntilAPictureArrives() {
        Scheduled s;
        const auto timeToNextStart = [&] {
            int time = 0;
            for (const int before = s.started; s.started == before && time < 5000; ++time) {
                s.scheduler.request();
                s.alarm.advance(1);
            }
            return time;
        };
        s.scheduler.request();
        for (const int expected : {80, 160, 320, 640, 640})
            QCOMPARE(timeToNextStart(), expected);
        s.scheduler.request();
        s.scheduler.pictureArrived(Outcome::Finished);
        QCOMPARE(timeToNextStart(), 80);
    }

    void aRequestThatCannotStartIsRemembered() {
        Scheduled s;
        s.canStart = false;
        s.scheduler.request();
        s.scheduler.pictureArrived(Outcome::Finished);
        QCOMPARE(s.scheduler.state(), State::Blocked);
        s.canStart = true;
        s.scheduler.pictureArrived(Outcome::Finished);
        QCOMPARE(s.started, 1);
    }

    void playbackFetchesOneFrameAfterAPause() {
        Scheduled s;
        s.scheduler.request();
        s.scheduler.pictureArrived(Outcome::FrameOfPlayback);
        s.alarm.advance(11);
        QVERIFY(s.scheduler.isAtRest());
        QCOMPARE(s.framesFetched, 0);
        s.alarm.advance(1000);
        QCOMPARE(s.framesFetched, 1);
    }

    void aResetDropsWhatWasWaiting() {
        Scheduled s;
        s.scheduler.request();
        s.scheduler.request();
        s.scheduler.reset();
        s.alarm.advance(1000);
        QCOMPARE(s.started, 1);
        s.scheduler.pictureArrived(Outcome::FrameOfPlayback);
        s.scheduler.reset();
        s.alarm.advance(1000);
        QCOMPARE(s.framesFetched, 0);
    }
};

const bool registeredSchedulerTest = registerSuite<SchedulerTest>("app/work/scheduler");

} // namespace
} // namespace warpscope::test

#include "scheduler_test.moc"
