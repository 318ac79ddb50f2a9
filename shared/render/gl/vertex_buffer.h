#pragma once

#include "shared/render/gl/attribute.h"

#include <initializer_list>
#include <span>

namespace gantry::gl {

/// Replaces what `buffer` holds, and leaves it bound to `target`.
template <class Records>
void upload(GLenum target, const Buffer& buffer, const Records& records, GLenum usage) {
    const auto bytes = std::as_bytes(std::span(records));
    glBindBuffer(target, buffer.name());
    glBufferData(target, std::ssize(bytes), bytes.data(), usage);
}

/// Records in the driver's memory, and how a vertex shader reads them.
template <class Record>
class VertexBuffer {
public:
    struct Field {
        GLint size;
        GLenum type;
        std::size_t offset;
    };

    /// `fields` take the shader's locations in turn, from 0.
    VertexBuffer(Per rate, std::initializer_list<Field> fields) {
        bind();
        glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
        for (GLuint location = 0; const Field& field : fields) {
            attribute<Record>(rate, location++, field.size, field.type, field.offset);
        }
    }

    void fill(std::span<const Record> records, GLenum usage) const {
        upload(GL_ARRAY_BUFFER, buffer_, records, usage);
    }
    void bind() const { glBindVertexArray(layout_.name()); }

private:
    VertexArray layout_;
    Buffer buffer_;
};

} // namespace gantry::gl
