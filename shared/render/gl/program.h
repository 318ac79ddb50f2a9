#pragma once

#include "shared/core/problem.h"
#include "shared/render/gl/object.h"

#include <glm/glm.hpp>

#include <string_view>

namespace gantry::gl {

/// Where a program looks for the uniform block of lighting.glsl.
constexpr GLuint lightingBinding = 1;

/// Two stages from assets/shaders, linked. `baseTexture` reads unit 0, and `glowTexture` unit 1.
class Program {
public:
    /// A failure to compile or link is added to `problems`.
    Program(std::string_view vertexStage, std::string_view fragmentStage, Problems& problems);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    void use() const { glUseProgram(name_); }

    /// The program must be in use. A uniform that it lacks is passed over.
    void set(const char* uniform, int value) const;
    void set(const char* uniform, float value) const;
    void set(const char* uniform, const glm::vec3& value) const;
    void set(const char* uniform, const glm::mat4& value) const;

private:
    GLuint name_;
};

} // namespace gantry::gl
