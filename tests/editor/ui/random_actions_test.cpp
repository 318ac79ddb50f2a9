#include "editor/tools/gizmo.h"
#include "editor/tools/handles.h"
#include "editor/tools/place_tool.h"
#include "editor/ui/actions/action_table.h"
#include "editor/ui/scene/hover.h"
#include "editor/ui/scene/presses.h"
#include "shared/format/document_file.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDialog>
#include <QTimer>

namespace gantry::test {
namespace {

const std::string ownPrefab = "prefabs/gate.prefab.json";

/// Does one of the things that a designer can, chosen by `random`.
class Monkey {
public:
    Monkey(Editor& editor, int seed) : editor_(editor), random_(seed) {
        // Those that are left out leave the project, work on the window, or start long work.
        std::erase_if(rows_, [](const ActionRow& row) {
            return row.text.endsWith("…") ||
                   QStringList{"File", "Help", "Window"}.contains(row.menu.section('/', 0, 0)) ||
                   QStringList{"solve", "keep-run", "add-level", "duplicate-level"}.contains(
                       row.id);
        });
        QObject::connect(&declining_, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->reject();
            }
        });
        declining_.start();
        editor.play().setSoundOn(false);
        std::erase_if(rows_, [](const ActionRow& row) { return row.id == "sound"; });
    }

    void act() {
        const ToolContext context = editor_.toolContext();
        switch (random_.between(0, 15)) {
        case 0:
        case 1:
            place(context,
                  Specimen(prefabs_[random_.next() % prefabs_.size()], context.level.prefabs()),
                  pointer());
            break;
        case 2:
            if (const std::vector<Handle> handles = handlesOf(context); !handles.empty()) {
                drag(beginHandleDrag(context, handles[random_.next() % handles.size()]));
            }
            break;
        case 3:
            editor_.chooseTool(static_cast<Tool>(random_.between(0, static_cast<int>(Tool::Link))));
            [[fallthrough]];
        case 4:
        case 5:
        case 6:
        case 7:
            drag(beginToolPress(editor_, pointer(), oneIn(8) ? Qt::RightButton : Qt::LeftButton));
            break;
        case 8:
            wander();
            break;
        default:
            run(rows_[random_.next() % rows_.size()]);
        }
        // Copying doubles a level, so it is thinned now and then.
        if (constexpr std::size_t plenty = 40;
            editor_.level().document().entities.size() > plenty) {
            run(*std::ranges::find(rows_, "delete", &ActionRow::id));
        }
        QCoreApplication::processEvents();
    }

private:
    bool oneIn(int chances) { return random_.between(1, chances) == 1; }

    void run(const ActionRow& row) {
        if (!row.obstacle || row.obstacle(editor_).isEmpty()) {
            row.run(editor_, &window_);
        }
        // Real time would make the run depend on the machine.
        editor_.play().setPaused(true);
    }

    /// Goes to another file's tab, or takes up another tool.
    void wander() {
        auto& files = editor_.current().documents().files();
        OpenFile& file = files[oneIn(4) ? 1 : 0];
        editor_.current().show(file);
        editor_.chooseTool(static_cast<Tool>(
            random_.between(static_cast<int>(Tool::Brush), static_cast<int>(Tool::Region))));
    }

    /// Half the time it is near the selection's gizmo.
    Pointer pointer() {
        const auto kind = gizmoKindOf(editor_.settings().tool);
        const auto gizmo = kind && oneIn(2) ? gizmoOf(editor_.toolContext(), *kind) : std::nullopt;
        const int reach = gizmo ? 70 : 180;
        const glm::vec2 offset{random_.between(-reach, reach),
                               oneIn(3) ? 0 : random_.between(-reach, reach)};
        return {(gizmo ? gizmo->middle : editor_.view().size / 2.0F) + offset, oneIn(4), oneIn(8),
                oneIn(8), oneIn(4)};
    }

    /// One in five is abandoned.
    void drag(const std::unique_ptr<Gesture>& gesture) {
        for (int moves = random_.between(0, 2); gesture && moves > 0; --moves) {
            gesture->update(pointer());
        }
        if (gesture && !oneIn(5)) {
            gesture->finish();
        }
    }

    Editor& editor_;
    QWidget window_;
    QTimer declining_;
    Random random_;
    std::vector<ActionRow> rows_ = actionTable();
    std::vector<std::string> prefabs_{
        "builtin:crate",  "builtin:switch", "builtin:lift", "builtin:trigger", "builtin:mothership",
        "builtin:player", "builtin:camera", ownPrefab,      ownPrefab};
};

std::string bytesOf(OpenProject& project) {
    return writeDocument(project.files()[0].level->document()) +
           writeDocument(project.files()[1].level->document());
}

class RandomActionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thousandsOfThemUndoAndRedoExactly_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < qMax(qEnvironmentVariableIntValue("GANTRY_SEEDS"), 3); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void thousandsOfThemUndoAndRedoExactly() {
        QFETCH(int, seed);
        const Scratch folder;
        folder.write("gantry.json", R"({"format": "gantry-project", "version": 1})");
        folder.write(ownPrefab, writeDocument(withEntities(R"(
            {"id": "root", "prefab": "builtin:switch", "components": {"Signal": {"targets": ["door"]}}},
            {"id": "door", "parent": "root", "prefab": "builtin:door"})",
                                                           DocumentKind::Prefab)));
        Editor editor;
        editor.current().seedIds(seed);
        must(editor.current().open(folder.write("a.level.json", writeDocument(Document()))));
        OpenProject& project = editor.current().documents();
        must(project.load(folder / ownPrefab));
        const std::string first = bytesOf(project);
        Monkey monkey(editor, seed);
        for (int action = 0; action < 1000; ++action) {
            monkey.act();
            for (const OpenFile& file : project.files()) {
                Prefabs fresh(file.level->prefabs().registry(),
                              [&](const std::string& name) { return project.read(name); });
                QVERIFY(file.level->resolved().entities() ==
                        ResolvedLevel(file.level->document(), fresh).entities());
            }
        }
        const std::string last = bytesOf(project);
        const std::size_t steps = project.workspace().stepsDone();
        QVERIFY(steps > 150);
        project.workspace().goTo(0);
        COMPARE_TEXT(bytesOf(project), first);
        project.workspace().goTo(steps);
        COMPARE_TEXT(bytesOf(project), last);
    }
};

const Registered<RandomActionsTest> registered;

} // namespace
} // namespace gantry::test

#include "random_actions_test.moc"
