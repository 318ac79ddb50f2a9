#include "editor/git/git_setup.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/project/project_commands.h"

namespace gantry {
namespace {

void setUpGitMerging(Editor& editor, QWidget* window) {
    const Path root = editor.current().documents().paths().projectRoot();
    if (const auto setup = setUpGit(root, programFolder() / "gantry")) {
        MessageBox(window, QMessageBox::Information, "Git is set up.", toQt(summaryOf(*setup)))
            .exec();
    } else {
        showProblems(window, "Git could not be set up.", {setup.error()});
    }
}

} // namespace

void addGitRows(Table& table) {
    table
        .add("git-setup", "Set up git merging",
             "Has git merge this project's levels by entity, field and cell.", setUpGitMerging)
        .unless(withoutProject);
}

} // namespace gantry
