#include "tests/runtime/seat.h"

#include <QKeyEvent>

#include <fmt/format.h>

namespace gantry::test {

std::string easyLevel(const std::string& name, const std::string& next) {
    std::string text = corridor("########", 6.5);
    text.insert(1, fmt::format(R"("name": "{}", )", name));
    text.insert(text.rfind("\"Transform"), fmt::format(R"("Goal": {{"next": "{}"}}, )", next));
    return text;
}

Seat::Seat(const Path& project) : Seat(prepareAnyLevel(project).value(), project, true) {}

Seat::Seat(const RunRequest& request, bool hasTitle)
    : Seat(prepareRun(request).value(), request.path, hasTitle) {}

Seat::Seat(Run run, const Path& path, bool hasTitle)
    : shell(std::move(run), Profile(path.parent_path() / "saves", Profile::Keeps::Everything),
            hasTitle) {}

void Seat::tap(const QString& keys) {
    for (const QString& key : keys.split(' ')) {
        send(QEvent::KeyPress, key);
        send(QEvent::KeyRelease, key);
    }
}

void Seat::send(QEvent::Type type, const QString& key, bool isRepeat) {
    controls.handle(QKeyEvent(type, QKeySequence(key)[0].key(), {}, {}, isRepeat));
}

void Seat::tap(PadButton button) {
    controls.handle({button, true});
    controls.handle({button, false});
}

void Seat::wait(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        shell.step(controls.sample());
    }
}

void Seat::choose(const std::string& label) {
    for (int tries = 0; !shell.menu() || shell.menu()->chosen().label != label; ++tries) {
        if (tries == 100) {
            throw std::runtime_error(fmt::format("There is no {} in {}", label, screen()));
        }
        tap("Down");
    }
    tap("Return");
}

void Seat::walk(Button direction) {
    for (int tick = 0; tick < 6000 && !shell.game().session().hasEnded(); ++tick) {
        shell.step({direction});
    }
}

void Seat::win() {
    walk(Button::Right);
    wait(Shell::endPause);
}

std::string Seat::screen() const {
    const Menu* menu = shell.menu();
    if (!menu) {
        return "playing " + shell.game().place().level;
    }
    std::vector<std::string> rows;
    for (const MenuItem& item : menu->items) {
        const std::string row = item.label + (item.isLocked ? "*" : "");
        rows.push_back(&item == &menu->chosen() ? '[' + row + ']' : row);
    }
    return fmt::format("{}: {}", menu->heading, fmt::join(rows, ", "));
}

} // namespace gantry::test
