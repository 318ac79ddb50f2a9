#include "shared/components/scripted.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeScripted() {
    return Describe<Scripted>("Scripted", Category::Internal, "Has been given orders by a script.")
        .field("controlled", &Scripted::controlled, {.help = "A script holds its buttons."})
        .field("buttons", &Scripted::buttons, {.help = "Those that it holds."})
        .field("previousButtons", &Scripted::previousButtons, {.help = "Those of the tick before."})
        .field("signalHeld", &Scripted::signalHeld, {.help = "Sets off its Signal."})
        .field("signalPulse", &Scripted::signalPulse, {.help = "Does so for one tick."})
        .field("losesLife", &Scripted::losesLife, {.help = "It is a player, and was destroyed."});
}

ComponentType describeScriptRun(const std::string& script) {
    return Describe<ScriptRun>(script + " run", Category::Internal, "How far its script has got.")
        .field("started", &ScriptRun::started, {.help = "Its start has been called."})
        .field("signalled", &ScriptRun::signalled, {.help = "What it was last told of signals."})
        .field("stopped", &ScriptRun::stopped, {.help = "It has failed, and is off."});
}

} // namespace gantry
