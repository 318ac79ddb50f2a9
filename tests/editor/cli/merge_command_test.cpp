#include "tests/runtime/programs.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

/// A floor, and a crate with these fields of Gravity.
std::string crateLevel(std::string_view floor, std::string_view gravity) {
    return levelText(
        fmt::format("'{}'", floor),
        fmt::format("{{'id': 'box', 'name': 'Crate', 'components': {{'Gravity': {{{}}}}}}}",
                    gravity));
}

bool holds(const Path& file, std::string_view text) {
    return must(readFile(file)).find(text) != std::string::npos;
}

/// A repository with a game in a folder of its own, and none of this machine's settings.
class Repository {
public:
    Repository() {
        git({"init", "-q", "-b", "main"});
        commit(crateLevel("----", ""));
    }

    Scratch scratch;
    Path game =
        writeProject(scratch, "it's 100% $(true)/my game", "Game", {crateLevel("----", "")});
    Path root = game.parent_path();
    Path level = game / "1.level.json";

    Finished git(Words words) const {
        words.insert(words.begin(),
                     {"-C", root, "-c", "user.name=Ada", "-c", "user.email=ada@invalid"});
        return Program("git", words,
                       {{"GIT_CONFIG_GLOBAL", "/dev/null"}, {"GIT_CONFIG_NOSYSTEM", "1"}})
            .finish();
    }
    void commit(const std::string& text) const {
        must(writeFileAtomically(level, text));
        git({"add", "-A"});
        git({"commit", "-q", "-m", "Edit"});
    }
    Finished merge(const std::string& ours, const std::string& theirs) const {
        git({"checkout", "-q", "-b", "other"});
        commit(theirs);
        git({"checkout", "-q", "main"});
        commit(ours);
        return git({"merge", "--no-edit", "other"});
    }
    void setUp(const Path& program = programFolder() / "gantry") const {
        QCOMPARE(Program(program, {"git-setup", game}).finish().status, 0);
        commit(must(readFile(level)));
    }
};

class MergeCommandTest : public QObject {
    Q_OBJECT

    const Scratch scratch_;
    const Path ours_ = scratch_ / ".merge_file_b";

    Finished merge(const std::string& base, const std::string& ours, const std::string& theirs) {
        return cli({"merge", scratch_.write(".merge_file_a", base), scratch_.write(ours_, ours),
                    scratch_.write(".merge_file_c", theirs), "--json"});
    }

private Q_SLOTS:
    void gitMergesOneRowAndOneComponent() {
        const Repository repository;
        // The program's own path goes through git and a shell too.
        const Path program = repository.scratch / "a 'b' \"c\" %A $HOME/gantry";
        must(makeFolders(program.parent_path()));
        std::filesystem::copy_file(programFolder() / "gantry", program);
        repository.setUp(program);
        const Finished merge = repository.merge(crateLevel("H---", "'acceleration': 1"),
                                                crateLevel("---^", "'maxFallSpeed': 2"));
        QVERIFY2(merge.status == 0, qPrintable(merge.out + merge.err));
        QVERIFY(holds(repository.level, "\"H--^."));
        QVERIFY(holds(repository.level, R"({"acceleration": 1, "maxFallSpeed": 2})"));
        QCOMPARE(repository.git({"status", "--porcelain"}).out, "");
    }

    void aConflictStopsGitAndThenCheckingAndShipping() {
        const Repository repository;
        repository.setUp();
        const Finished merge = repository.merge(crateLevel("H---", "'acceleration': 1"),
                                                crateLevel("---^", "'acceleration': 2"));
        QCOMPARE(merge.status, 1);
        QVERIFY2(merge.err.contains("my game/1.level.json:"), qPrintable(merge.err));
        QVERIFY(merge.err.contains("Crate (box), Gravity.acceleration"));
        QVERIFY(holds(repository.level, "\"H--^."));
        const Finished check = cli({"check", repository.game});
        QCOMPARE(check.status, 1);
        QCOMPARE(check.err.count(QRegularExpression("json:[0-9]+:[0-9]+: error: Merge conflict")),
                 1);
        const Finished ship = cli({"ship", repository.game, "-o", repository.scratch / "out"});
        QVERIFY(ship.status != 0 && ship.err.contains("Merge conflict"));
    }

    void withoutTheSettingOrTheProgramGitMergesByLines() {
        for (const bool isConfigured : {false, true}) {
            const Repository repository;
            const Path program = repository.scratch / "gantry";
            std::filesystem::copy_file(programFolder() / "gantry", program);
            repository.setUp(program);
            std::filesystem::remove(program);
            if (!isConfigured) {
                repository.git({"config", "--remove-section", "merge.gantry"});
            }
            QCOMPARE(repository.merge(crateLevel("H---", ""), crateLevel("---^", "")).status, 1);
            QVERIFY(holds(repository.level, "<<<<<<<") && holds(repository.level, "---^"));
        }
    }

    void settingUpKeepsWhatIsThereAndHappensOnce() {
        const Repository repository;
        const Path attributes = repository.scratch.write(
            repository.game / ".gitattributes", "gantry.json text merge=gantry\n*.png binary");
        QCOMPARE(cli({"git-setup", repository.game, "--json"}).json()["changed"], true);
        QCOMPARE(cli({"git-setup", repository.game, "--json"}).json()["changed"], false);
        QVERIFY(must(readFile(attributes)) ==
                "gantry.json text merge=gantry\n*.png binary\n*.level.json merge=gantry\n"
                "*.prefab.json merge=gantry\n*.component.json merge=gantry\n");
    }

    void settingUpSaysWhatIsMissing() {
        const Path game = writeProject(scratch_, "loose", "Game", {crateLevel("-", "")});
        const auto setUp = [&](const Variables& variables) {
            return Program(programFolder() / "gantry", {"git-setup", game}, variables).finish();
        };
        const Finished outside =
            setUp({{"GIT_CEILING_DIRECTORIES", QString::fromStdString(scratch_.path())}});
        QVERIFY(outside.status == 2 && outside.err.contains("not in a git repository"));
        const Finished without = setUp({{"PATH", QString::fromStdString(game)}});
        QVERIFY(without.status == 2 && without.err.contains("\"git\" could not be run"));
        QVERIFY(!std::filesystem::exists(game / ".gitattributes"));
    }

    void aConflictNamesItsEntityAndFieldInJson() {
        const Finished result =
            merge("", crateLevel("-.", "'acceleration': 1"), crateLevel(".H", "'acceleration': 2"));
        QCOMPARE(result.status, 1);
        QCOMPARE(result.json()["conflicts"], 1);
        const QJsonValue problem = result.json().value("problems").toArray().first();
        QCOMPARE(problem["entity"], "box");
        QCOMPARE(problem["component"], "Gravity");
        QCOMPARE(problem["field"], "acceleration");
        QVERIFY(holds(ours_, "\"-H."));
    }

    void conflictsInSettingsAndPrefabsAreErrorsOfTheProject() {
        const Path game = writeProject(scratch_, "game", "Game", {corridor("------", 4)});
        const auto named = [](std::string_view format, std::string_view name) {
            return fmt::format(R"({{"format": "gantry-{}", "version": 1, "name": "{}", {}}})",
                               format, name,
                               format == "project" ? R"("levels": ["1.level.json"])"
                                                   : R"("entities": [{"id": "root"}])");
        };
        for (const auto& [format, file] :
             {std::pair("project", "gantry.json"), std::pair("prefab", "a.prefab.json")}) {
            QCOMPARE(merge(named(format, "A"), named(format, "B"), named(format, "C")).status, 1);
            scratch_.write(game / file, must(readFile(ours_)));
        }
        const Finished check = cli({"check", game});
        QCOMPARE(check.out.trimmed(), "2 errors, 0 warnings");
        QCOMPARE(cli({"ship", game, "-o", scratch_ / "out"}).err.count("Merge conflict"), 2);
    }

    void badInputLeavesOursUntouched() {
        const std::string good = crateLevel("--", "");
        for (const std::string& bad :
             {std::string(), good.substr(0, 60), "<<<<<<< ours\n" + good,
              std::string(R"({"format": "gantry-prefab", "version": 1})"),
              std::string(R"({"format": "gantry-level", "version": 99})")}) {
            QCOMPARE(merge(good, good, bad).status, 2);
            QVERIFY(must(readFile(ours_)) == good);
            QCOMPARE(merge(good, bad, good).status, 2);
            QVERIFY(must(readFile(ours_)) == bad);
        }
    }

    void droppingCommentsIsSaid() {
        const std::string level = crateLevel("--", "");
        const Finished result = merge(level, level, "/* A note. */" + level);
        QCOMPARE(result.status, 0);
        QVERIFY(result.err.contains("comments, which merging drops"));
    }
};

const Registered<MergeCommandTest> registered;

} // namespace
} // namespace gantry::test

#include "merge_command_test.moc"
