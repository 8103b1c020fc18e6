// The window, shader and buffer functions of the two programs that use OpenGL directly: classic and floor.
#pragma once

#include <GL/glew.h>  // before anything that includes gl.h

#include "Scenes/Types.h"

#include <SDL.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <cstdio>
#include <cstdlib>
#include <string>

namespace bench
{

[[noreturn]] inline void Fail(const char* reason)
{
    std::fprintf(stderr, "%s\n", reason);
    std::exit(1);
}

inline SDL_Window* OpenWindow(const char* title, int depthBits)
{
    if (SDL_Init(SDL_INIT_VIDEO) != 0) Fail(SDL_GetError());
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, depthBits);
    SDL_Window* window = SDL_CreateWindow(title, 0, 0, kWidth, kHeight, SDL_WINDOW_OPENGL);
    if (!window || !SDL_GL_CreateContext(window)) Fail(SDL_GetError());
    SDL_GL_SetSwapInterval(0);

    // Under EGL, a GLX build of GLEW reports a missing display after it has loaded the GL functions.
    glewExperimental = GL_TRUE;
    const GLenum status = glewInit();
    if (status != GLEW_OK && status != GLEW_ERROR_NO_GLX_DISPLAY) Fail("glewInit failed");

    glClearColor(kClearColor[0] / 255.0f, kClearColor[1] / 255.0f, kClearColor[2] / 255.0f, 1);
    glFrontFace(GL_CW);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    return window;
}

template <class Number>
std::string Define(const std::string& name, Number value)
{
    return "#define " + name + " " + std::to_string(value) + "\n";
}

/// The version line and the scenes' lighting constants, which every shader starts with.
inline std::string MakeShaderPrelude()
{
    return "#version 330 core\n" + Define("AMBIENT", kAmbient) + Define("DIFFUSE", kDiffuse) +
           Define("SPECULAR", kSpecular) + Define("SHININESS", kShininess) + "const vec3 L = vec3(" +
           std::to_string(kToLight.x) + ", " + std::to_string(kToLight.y) + ", " + std::to_string(kToLight.z) + ");\n";
}

inline GLuint LinkProgram(const std::string& vertexSource, const std::string& fragmentSource)
{
    const GLuint program = glCreateProgram();
    for (const GLenum stage : {GLenum(GL_VERTEX_SHADER), GLenum(GL_FRAGMENT_SHADER)})
    {
        const std::string source = MakeShaderPrelude() + (stage == GL_VERTEX_SHADER ? vertexSource : fragmentSource);
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        char log[2048] = "";
        glGetShaderInfoLog(shader, sizeof log, nullptr, log);
        std::fputs(log, stderr);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    char log[2048] = "";
    glGetProgramInfoLog(program, sizeof log, nullptr, log);
    if (!linked) Fail(log);
    return program;
}

/// Makes a buffer and leaves it bound.
inline void MakeBuffer(GLenum target, std::size_t bytes = 0, const void* data = nullptr)
{
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, GLsizeiptr(bytes), data, GL_STATIC_DRAW);
}

/// Makes a vertex array and leaves it bound.
inline GLuint MakeVertexArray()
{
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    return array;
}

inline void SetAttribute(GLuint index, int size, GLenum type, std::size_t stride, std::size_t offset)
{
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, size, type, GL_FALSE, GLsizei(stride), reinterpret_cast<void*>(offset));
}

inline GLuint UploadMesh(const Mesh& mesh)
{
    const GLuint array = MakeVertexArray();
    MakeBuffer(GL_ARRAY_BUFFER, mesh.vertices.size() * sizeof(Vertex), mesh.vertices.data());
    MakeBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices.size() * sizeof(std::uint16_t), mesh.indices.data());
    SetAttribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    SetAttribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
    SetAttribute(2, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, u));
    return array;
}

inline glm::vec3 ToGlm(Vec3 v)
{
    return {v.x, v.y, v.z};
}

inline glm::mat4 GetClipFromWorld(const Camera& camera)
{
    return glm::perspectiveLH_NO(kFovY, kAspect, kNear, kFar) *
           glm::lookAtLH(ToGlm(camera.eye), ToGlm(camera.target), glm::vec3(0, 1, 0));
}

}  // namespace bench
