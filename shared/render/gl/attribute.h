#pragma once

#include "shared/render/gl/object.h"

#include <bit>
#include <cstddef>
#include <cstdint>

namespace gantry::gl {

/// How often an attribute moves on to its next record.
enum class Per : std::uint8_t { Vertex, Instance };

/// Points an attribute into the bound array of Records. Integers are read as fractions.
template <class Record>
void attribute(Per rate, GLuint location, GLint size, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          sizeof(Record), std::bit_cast<const void*>(offset));
    glVertexAttribDivisor(location, rate == Per::Instance ? 1 : 0);
}

} // namespace gantry::gl
