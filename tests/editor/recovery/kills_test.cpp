#include "editor/recovery/last_moment.h"
#include "tests/editor/recovery/workday.h"
#include "tests/support/suite.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace gantry::test {
namespace {

constexpr int stepsOfADay = 80;
constexpr char begun = 'b';
constexpr char confirmed = 'c';

/// A process of its own, which reports how far it has got, one letter at a time.
class Child {
public:
    using Report = std::function<void(char)>;

    explicit Child(const std::function<void(const Report&)>& work) {
        std::array<int, 2> ends{};
        if (::pipe(ends.data()) != 0 || (process_ = ::fork()) < 0) {
            throw std::runtime_error("No process could be started.");
        }
        if (process_ == 0) {
            const rlimit noCore{};
            ::setrlimit(RLIMIT_CORE, &noCore);
            // An exception must end the process, and not reach its copy of the test.
            [&]() noexcept {
                work([&](char letter) { std::ignore = ::write(ends[1], &letter, 1); });
            }();
            ::_exit(0);
        }
        ::close(ends[1]);
        pipe_ = ends[0];
    }

    /// False once it has ended.
    bool hearMore() {
        char letter = 0;
        const bool isHeard = ::read(pipe_, &letter, 1) == 1;
        heard.append(isHeard ? 1 : 0, letter);
        return isHeard;
    }
    void kill() const { ::kill(process_, SIGKILL); }
    /// The signal that ended it, or zero.
    int awaitEnd() {
        while (hearMore()) {
        }
        ::close(pipe_);
        int status = 0;
        ::waitpid(process_, &status, 0);
        return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    }

    std::string heard;

private:
    pid_t process_ = 0;
    int pipe_ = -1;
};

/// What the files hold after each step of a day that has no journal and no crash.
std::vector<Texts> statesOfDay(int seed) {
    const Scratch folder;
    writeGame(folder);
    Workday day(folder, seed);
    std::vector<Texts> states{day.texts()};
    for (int step = 0; step < stepsOfADay; ++step) {
        day.act();
        states.push_back(day.texts());
    }
    return states;
}

[[noreturn]] void workUntilKilled(const Scratch& folder, int seed, const Child::Report& report) {
    Workday day(folder, seed);
    Journal journal({.folder = folder / "journals", .slack = 0});
    journal.follow(day.project);
    for (int step = 1; step <= stepsOfADay; ++step) {
        report(begun);
        day.act();
        if (step % 3 == 0 && journal.flush()) {
            report(confirmed);
        }
    }
    for (;;) {
        ::pause();
    }
}

/// Whether each file is as it was in one of those states.
bool isAmong(const Texts& texts, std::span<const Texts> states) {
    for (std::size_t file = 0; file < texts.size(); ++file) {
        if (std::ranges::none_of(states, [&](auto& state) { return state[file] == texts[file]; })) {
            return false;
        }
    }
    return true;
}

class KillsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoHundredOfThemDamageNoFileAndLoseNoConfirmedEdit() {
        Random moments(8);
        int recoveries = 0;
        int cutShort = 0;
        std::vector<Texts> states;
        for (int kill = 0; kill < 200; ++kill) {
            const int seed = kill / 20;
            states = kill % 20 == 0 ? statesOfDay(seed) : std::move(states);
            const Scratch folder;
            writeGame(folder);
            Child editor([&](const auto& report) { workUntilKilled(folder, seed, report); });
            for (const int step = moments.between(1, stepsOfADay / 2);
                 std::ranges::count(editor.heard, begun) < step && editor.hearMore();) {
            }
            ::usleep(moments.between(0, 2000));
            editor.kill();
            QCOMPARE(editor.awaitEnd(), SIGKILL);

            const std::string& heard = editor.heard;
            const auto last = std::ranges::count(heard, begun);
            const auto sure =
                std::ranges::count(heard.substr(0, heard.rfind(confirmed) + 1), begun);
            const std::span<const Texts> soFar = std::span(states).first(last + 1);
            Workday after(folder);
            QVERIFY2(isAmong(after.texts(), soFar), qPrintable(QString::number(kill)));
            recoveries += after.recover(folder) ? 1 : 0;
            QVERIFY2(isAmong(after.texts(), soFar.subspan(sure)),
                     qPrintable(QString::number(kill)));
            cutShort += last < stepsOfADay ? 1 : 0;
        }
        qInfo("%d were killed in the middle of their work, and %d left edits to recover.", cutShort,
              recoveries);
        QVERIFY(recoveries > 100);
    }

    void anAbruptEndWaitsForTheLastEdit_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("logout") << SIGTERM;
        QTest::newRow("closed terminal") << SIGHUP;
        QTest::newRow("uncaught exception") << SIGABRT;
    }

    void anAbruptEndWaitsForTheLastEdit() {
        QFETCH(int, signal);
        constexpr std::size_t slowToWrite = 5000;
        const Scratch folder;
        writeGame(folder);
        Child editor([&](const auto&) {
            std::signal(signal, SIG_DFL);
            Workday day(folder);
            Journal journal({.folder = folder / "journals"});
            const LastMoment lastMoment(journal);
            journal.follow(day.project);
            // In the handler of a view, which hears of the edit before it is over.
            day.project.onChange = [signal](auto&&...) noexcept {
                std::ignore = signal == SIGABRT ? std::stoi("a fault") : std::raise(signal);
            };
            Transaction edit(*day.level().level, "Fill");
            for (std::size_t number = 0; number < slowToWrite; ++number) {
                edit.entity(std::to_string(number));
            }
            edit.commit();
        });
        QCOMPARE(editor.awaitEnd(), signal);
        Workday after(folder);
        QVERIFY(after.recover(folder));
        QCOMPARE(after.level().level->document().entities.size(), slowToWrite + 1);
    }
};

const Registered<KillsTest> registered;

} // namespace
} // namespace gantry::test

#include "kills_test.moc"
