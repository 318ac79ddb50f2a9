#pragma once

#include <QObject>

namespace gantry {

/// The one `Part` that `owner` has, made when it is first asked for. `Part` has Q_OBJECT, and its
/// constructor makes it a child of `owner`.
template <class Part, class Owner>
Part& attachedTo(Owner& owner) {
    auto* found = owner.template findChild<Part*>({}, Qt::FindDirectChildrenOnly);
    return found ? *found : *new Part(owner);
}

} // namespace gantry
