#include "tests/editor/recovery/workday.h"
#include "tests/support/little_space.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

namespace fs = std::filesystem;

/// A workday that is journalled until crash().
struct JournalledDay : Workday {
    explicit JournalledDay(const Scratch& folder, std::uint64_t seed = 1,
                           std::size_t slack = Journal::Options().slack)
        : Workday(folder, seed), journals(folder / "journals") {
        journal.emplace(Journal::Options{journals, [this](const Problem&) { ++failures; }, slack});
        journal->follow(project);
    }

    Path file() const { return fs::directory_iterator(journals)->path() / journalFileName; }
    bool hasJournal() { return journal->flush() && exists(journals) && !fs::is_empty(journals); }
    void crash() { journal.reset(); }

    Path journals;
    std::atomic<int> failures = 0;
    std::optional<Journal> journal;
};

struct Game : Scratch {
    Game() { writeGame(*this); }
};

std::string nameOf(const OpenFile& file) {
    return std::string(file.level->document().name());
}

class JournalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyRunOfWorkComesBackExactlyAndUndoLeadsToTheDisk() {
        for (int seed = 0; seed < 30; ++seed) {
            const Game folder;
            JournalledDay before(folder, seed, seed % 2 == 0 ? 0 : 1'000'000);
            for (int step = 0; step < 60; ++step) {
                before.act();
                QVERIFY(step % 3 != 0 || before.journal->flush());
            }
            before.crash();
            Workday after(folder);
            const Texts saved = after.texts();
            QCOMPARE(after.recover(folder), before.project.isModified());
            QVERIFY(after.texts() == before.texts());
            QVERIFY(std::ranges::none_of(after.files, &OpenFile::hasChangedOnDisk));
            after.project.workspace().undo();
            QVERIFY(after.texts() == saved);
            QVERIFY(!after.project.isModified());
        }
    }

    void itGoesOnceNothingIsUnsaved() {
        const Game folder;
        JournalledDay day(folder);
        QVERIFY(!day.hasJournal());
        const std::array<std::function<void()>, 4> endings{
            [&] { day.project.workspace().undo(); },
            [&] { must(day.project.revert(day.level(), "Discard")); },
            [&] { must(day.project.save(day.level(), Path(day.level().path))); },
            [&] { day.journal->forget(); }};
        for (const auto& end : endings) {
            day.name(day.level(), formatHex(day.random.next()));
            QVERIFY(day.hasJournal());
            end();
            QVERIFY(!day.hasJournal());
        }
    }

    void aRunningEditorsJournalIsNeitherOfferedNorRemoved() {
        const Game folder;
        JournalledDay day(folder, 1, 0);
        for (int edit = 0; edit < 5; ++edit) {
            day.name(day.level(), std::to_string(edit));
            QVERIFY(day.hasJournal());
            QVERIFY(findLeftWork(day.journals).empty());
        }
        day.crash();
        const std::vector<LeftWork> offered = findLeftWork(day.journals);
        QCOMPARE(offered.size(), 1U);
        QVERIFY(findLeftWork(day.journals).empty());
    }

    void oneThatIsCutOrSpoiltAtAnyByteGivesTheEditsBeforeThat() {
        const Game folder;
        JournalledDay day(folder);
        std::vector<std::size_t> ends;
        for (const char* name : {"0", "1", "2"}) {
            day.name(day.level(), name);
            QVERIFY(day.journal->flush());
            ends.push_back(file_size(day.file()));
        }
        const std::string whole = must(readFile(day.file()));
        for (std::size_t at = 0; at < whole.size(); ++at) {
            const auto intact = std::ranges::upper_bound(ends, at) - ends.begin();
            std::string spoilt = whole;
            spoilt[at] = static_cast<char>(spoilt[at] ^ 0x40);
            for (const std::string& bytes : {whole.substr(0, at), spoilt}) {
                const auto files = readJournal(bytes).and_then(rebuild);
                QCOMPARE(files.has_value(), intact > 0);
                QVERIFY(!files || files->at(0).document.name() == std::to_string(intact - 1));
            }
        }
    }

    void whatCannotBeReadIsListedWithItsCauseAndKept() {
        const Scratch folder;
        folder.write("journals/newer/journal", "gantry-journal 2\nsomething else");
        folder.write("journals/unfinished/.gantry-0.tmp", "gantry-jou");
        folder.write("journals/stray file", "");
        const std::vector<LeftWork> found = findLeftWork(folder / "journals");
        QCOMPARE(found.size(), 1U);
        COMPARE_TEXT(found[0].content.error().message,
                     "These edits were made with a newer Gantry.");
        QVERIFY(exists(folder / "journals/newer/journal"));
        QVERIFY(!exists(folder / "journals/unfinished"));
        QVERIFY(findLeftWork(folder / "nowhere").empty());
    }

    void aSmallEditOfALargeLevelAddsLittleAndManyAreCompacted() {
        const Game folder;
        JournalledDay day(folder, 1, 0);
        Transaction fill(*day.level().level, "Fill");
        for (int number = 0; number < 300; ++number) {
            fill.entity(std::to_string(number)).name = "Filler";
        }
        fill.commit();
        QVERIFY(day.journal->flush());
        const std::size_t start = file_size(day.file());
        std::size_t last = start;
        int compactions = 0;
        for (int edit = 0; edit < 200; ++edit) {
            day.name(day.level(), std::to_string(edit));
            QVERIFY(day.journal->flush());
            const std::size_t size = file_size(day.file());
            QVERIFY(size < last + 600 && size < 3 * start);
            compactions += size < std::exchange(last, size) ? 1 : 0;
        }
        QVERIFY(compactions > 0);
    }

    void aPullBetweenTheCrashAndTheRestartLosesNeitherSide() {
        const Game folder;
        JournalledDay first(folder);
        const std::string original = *first.level().text;
        first.name(first.level(), "Mine");
        first.crash();
        const std::string pulled = R"({"format": "gantry-level", "version": 1, "name": "Theirs"})";
        folder.write("game/a.level.json", pulled);

        // Recovering it and crashing again must not make the two sides one.
        JournalledDay second(folder);
        const Path old = first.file().parent_path();
        QVERIFY(second.recover(folder));
        second.crash();
        remove_all(old);

        Workday third(folder);
        QVERIFY(third.recover(folder));
        QVERIFY(third.texts() == first.texts());
        COMPARE_TEXT(*third.level().ancestor, original);
        QVERIFY(!third.project.save(third.level(), Path(third.level().path)));
        COMPARE_TEXT(must(readFile(third.level().path)), pulled);
        third.project.workspace().undo();
        COMPARE_TEXT(nameOf(third.level()), "Theirs");
        QVERIFY(!third.level().hasChangedOnDisk());
    }

    void itNeedsNeitherTheFilesNorTheProject() {
        const Game folder;
        JournalledDay day(folder);
        day.name(day.level(), "Mine");
        day.name(*day.files[3], "My game");
        day.crash();
        remove_all(folder / "game");
        const JournalContent content = must(findLeftWork(day.journals).at(0).content);
        OpenProject project(must(projectFor(content)), 1);
        const auto files = must(restore(project, must(rebuild(content))));
        COMPARE_TEXT(nameOf(*files.at(0)), "My game");
        COMPARE_TEXT(writeDocument(files.at(1)->level->document()), day.texts()[0]);
        QVERIFY(files[1]->isModified() && files[1]->path == day.level().path);
    }

    void itIsNotRestoredOverOtherUnsavedEdits() {
        const Game folder;
        JournalledDay day(folder);
        day.name(day.level(), "Earlier");
        day.crash();
        Workday later(folder);
        later.name(later.level(), "Later");
        const JournalContent content = must(findLeftWork(day.journals).at(0).content);
        QVERIFY(!restore(later.project, must(rebuild(content))));
        COMPARE_TEXT(nameOf(later.level()), "Later");
    }

    void aFullDiskIsToldOnceAndNothingIsMissingOnceThereIsRoom() {
        const Game folder;
        JournalledDay day(folder);
        day.name(day.level(), "Before");
        QVERIFY(day.journal->flush());
        int confirmed = 0;
        {
            const LittleSpace disk;
            for (OpenFile* file : day.files) {
                day.name(*file, "Meanwhile");
                confirmed += day.journal->flush() ? 1 : 0;
            }
        }
        QCOMPARE(confirmed, 0);
        QTRY_VERIFY(day.journal->flush());
        QCOMPARE(day.failures.load(), 1);
        day.crash();
        Workday after(folder);
        QVERIFY(after.recover(folder));
        QVERIFY(after.texts() == day.texts());
    }
};

const Registered<JournalTest> registered;

} // namespace
} // namespace gantry::test

#include "journal_test.moc"
