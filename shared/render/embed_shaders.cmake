# cmake -DFOLDER=... -DOUTPUT=... -P embed_shaders.cmake
#
# Writes the definition of shaderSource(): each stage in FOLDER, with its #include lines expanded.

file(GLOB stages RELATIVE "${FOLDER}" "${FOLDER}/*.vert" "${FOLDER}/*.frag")
set(cases "")
foreach(stage IN LISTS stages)
    file(READ "${FOLDER}/${stage}" text)
    while(text MATCHES "#include \"([^\"]+)\"")
        file(READ "${FOLDER}/${CMAKE_MATCH_1}" included)
        string(REPLACE "${CMAKE_MATCH_0}" "${included}" text "${text}")
    endwhile()
    string(APPEND cases "    if (name == \"${stage}\") {\n"
                        "        return R\"glsl(${text})glsl\";\n    }\n")
endforeach()
file(WRITE "${OUTPUT}" "// Generated from assets/shaders.
#include \"shared/render/gl/shader_source.h\"

const char* gantry::gl::shaderSource(std::string_view name) {
${cases}    return \"\";
}
")
