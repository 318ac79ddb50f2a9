#pragma once

#include "shared/schema/field.h"

#include <memory>
#include <optional>

namespace gantry {

struct Script;

/// Where the editor lists a component. Internal ones belong to the simulation and are in no file.
enum class Category : std::uint8_t {
    Basics,
    Physics,
    Control,
    Combat,
    Gameplay,
    Logic,
    Look,
    Scripts,
    Internal
};

const char* categoryName(Category category);

/// What a component asks of the simulation, from least to most.
enum class Activity : std::uint8_t {
    Inert,  ///< Nothing. An entity with only these is scenery, and stays out of the World.
    Active, ///< Some system reads or changes it.
    Moving, ///< It moves its entity, which therefore does not follow its parent.
};

/// The one description of a component, which drives the inspector, files, checks, hashing and the
/// reference page. It is a plain value, so it can be made at run time as well as by Describe.
struct ComponentType {
    std::string name;
    Category category = Category::Gameplay;
    std::string help;
    std::vector<Field> fields;
    Activity activity = Activity::Active;
    std::vector<std::string> needs;       ///< Components without which it does nothing.
    bool switchable = false;              ///< A signal to its entity turns it on and off.
    bool essential = false;               ///< Every entity of a level has it.
    std::shared_ptr<const Script> script; ///< Null for a built-in component.

    std::size_t size = 0;                  ///< Zero until it is laid out.
    std::optional<std::size_t> nativeSlot; ///< Of the C++ struct that it describes, if any.
};

std::size_t nextNativeSlot();

/// A small number for the C++ type T, which turns a typed look-up into an array index. It differs
/// between programs, so it never orders anything.
template <class T>
std::size_t nativeSlot() {
    static const std::size_t slot = nextNativeSlot();
    return slot;
}

} // namespace gantry
