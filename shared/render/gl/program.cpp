#include "shared/render/gl/program.h"

#include "shared/render/gl/context.h"
#include "shared/render/gl/shader_source.h"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <array>

namespace gantry::gl {
namespace {

template <class GetLog>
std::string logOf(GLuint name, GetLog getLog) {
    std::array<char, 1024> log{};
    getLog(name, static_cast<GLsizei>(log.size()), nullptr, log.data());
    return log.data();
}

/// Gives the compiler's log.
std::string attach(GLuint program, GLenum kind, std::string_view stage) {
    const std::array texts{isEmbedded() ? "#version 300 es\nprecision highp float;\n"
                                          "precision highp sampler2D;\n"
                                        : "#version 330 core\n",
                           shaderSource(stage)};
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, static_cast<GLsizei>(texts.size()), texts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    // An attached shader lives on until its program goes.
    glDeleteShader(shader);
    return logOf(shader, glGetShaderInfoLog);
}

} // namespace

Program::Program(std::string_view vertexStage, std::string_view fragmentStage, Problems& problems)
    : name_(glCreateProgram()) {
    std::string log = attach(name_, GL_VERTEX_SHADER, vertexStage);
    log += attach(name_, GL_FRAGMENT_SHADER, fragmentStage);
    glLinkProgram(name_);
    GLint linked = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        log += logOf(name_, glGetProgramInfoLog);
        problems.push_back(
            {.message = fmt::format("The graphics driver refused the shaders {} and {} ({}).",
                                    vertexStage, fragmentStage, log.substr(0, log.find('\n'))),
             .remedy = "Update the driver."});
        return;
    }
    use();
    set("baseTexture", 0);
    set("glowTexture", 1);
    if (const GLuint block = glGetUniformBlockIndex(name_, "Lighting"); block != GL_INVALID_INDEX) {
        glUniformBlockBinding(name_, block, lightingBinding);
    }
}

void Program::set(const char* uniform, int value) const {
    glUniform1i(glGetUniformLocation(name_, uniform), value);
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(glGetUniformLocation(name_, uniform), value);
}

void Program::set(const char* uniform, const glm::vec3& value) const {
    glUniform3fv(glGetUniformLocation(name_, uniform), 1, glm::value_ptr(value));
}

void Program::set(const char* uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(name_, uniform), 1, GL_FALSE, glm::value_ptr(value));
}

} // namespace gantry::gl
