// The textbook SDL2 + GLEW design of actors and components: actors on the heap, virtual updates, uniforms looked up
// by name, one draw call for each mesh, no culling, and std::find to unregister. Per-pixel Blinn-Phong.
//
// With PEERS_LINEAR=1 it lights in linear space. That is for reference pictures, never for timing.
#include "Gl.h"
#include "Scenes/Harness.h"

#include <glm/gtc/quaternion.hpp>

using namespace bench;

namespace
{

struct Actor;
struct Drawable;

struct Game
{
    std::vector<Actor*> actors;
    std::vector<Drawable*> drawables;
    std::vector<GLuint> vertexArrays, textures;
    std::vector<GLsizei> indexCounts;
} game;

struct Component
{
    explicit Component(Actor* actor);
    virtual ~Component() = default;
    virtual void Update(float) {}

    Actor* owner;
};

struct Actor
{
    Actor() { game.actors.push_back(this); }

    virtual ~Actor()
    {
        for (Component* component : components) delete component;
        game.actors.erase(std::find(game.actors.begin(), game.actors.end(), this));
    }

    virtual void Update(float deltaTime)
    {
        for (Component* component : components) component->Update(deltaTime);
        if (!dirty && !parent) return;
        world = glm::translate(glm::mat4(1), position) * glm::mat4_cast(rotation) *
                glm::scale(glm::mat4(1), glm::vec3(scale));
        if (parent) world = parent->world * world;
        dirty = false;
    }

    std::vector<Component*> components;
    Actor* parent = nullptr;
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
    float scale = 1;
    glm::mat4 world{1};
    bool dirty = true;
};

Component::Component(Actor* actor) : owner(actor)
{
    owner->components.push_back(this);
}

struct Spinner : Component
{
    Spinner(Actor* actor, float radiansPerSecond) : Component(actor), speed(radiansPerSecond) {}

    void Update(float deltaTime) override
    {
        owner->rotation = glm::angleAxis(speed * deltaTime, glm::vec3(0, 1, 0)) * owner->rotation;
        owner->dirty = true;
    }

    float speed;
};

struct Mover : Component
{
    Mover(Actor* actor, Sprite sprite) : Component(actor), motion(sprite) {}

    void Update(float) override
    {
        motion.Step();
        owner->position = glm::vec3(motion.GetLeft(), motion.GetTop(), 0);
        owner->dirty = true;
    }

    Sprite motion;
};

/// A sprite, drawn with the shared quad that is already bound.
struct Drawable : Component
{
    Drawable(Actor* actor, int textureIndex) : Component(actor), texture(unsigned(textureIndex))
    {
        game.drawables.push_back(this);
    }

    ~Drawable() override { game.drawables.erase(std::find(game.drawables.begin(), game.drawables.end(), this)); }

    virtual void Draw(GLuint program)
    {
        Bind(program);
        glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, nullptr);
    }

    void Bind(GLuint program) const
    {
        glUniformMatrix4fv(glGetUniformLocation(program, "uWorld"), 1, GL_FALSE, &owner->world[0][0]);
        glBindTexture(GL_TEXTURE_2D, game.textures[texture]);
    }

    unsigned texture;
};

struct MeshDrawable : Drawable
{
    MeshDrawable(Actor* actor, const Object& object) : Drawable(actor, object.texture), mesh(unsigned(object.mesh)) {}

    void Draw(GLuint program) override
    {
        Bind(program);
        glBindVertexArray(game.vertexArrays[mesh]);
        glDrawElements(GL_TRIANGLES, game.indexCounts[mesh], GL_UNSIGNED_SHORT, nullptr);
    }

    unsigned mesh;
};

constexpr const char* kVertexShader = R"(
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec3 normal;
    layout(location = 2) in vec2 uv;
    uniform mat4 uWorld, uViewProjection;
    out vec3 vWorld, vNormal;
    out vec2 vUv;
    void main()
    {
        vec4 world = uWorld * vec4(position, 1.0);
        vWorld = world.xyz;
        vNormal = mat3(uWorld) * normal;
        vUv = uv;
        gl_Position = uViewProjection * world;
    })";

constexpr const char* kLitShader = R"(
    #if LINEAR
        #define DECODE(c) mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c))
        #define ENCODE(c) mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c))
    #else
        #define DECODE(c) c
        #define ENCODE(c) c
    #endif
    in vec3 vWorld, vNormal;
    in vec2 vUv;
    uniform sampler2D uTexture;
    uniform vec3 uEye;
    out vec4 color;
    void main()
    {
        vec3 texel = texture(uTexture, vUv).rgb;
        vec3 n = normalize(vNormal), h = normalize(normalize(uEye - vWorld) + L);
        vec3 lit = DECODE(texel) * (AMBIENT + DIFFUSE * max(dot(n, L), 0.0)) +
                   SPECULAR * pow(max(dot(n, h), 0.0), SHININESS);
        color = vec4(ENCODE(lit), 1.0);
    })";

constexpr const char* kUnlitShader = R"(
    in vec2 vUv;
    uniform sampler2D uTexture;
    out vec4 color;
    void main() { color = texture(uTexture, vUv); })";

void UploadAssets(const Scene& scene)
{
    for (const Mesh& mesh : scene.MakeMeshes())
    {
        game.vertexArrays.push_back(UploadMesh(mesh));
        game.indexCounts.push_back(GLsizei(mesh.indices.size()));
    }
    const bool smooth = scene.kind != Kind::Sprites;
    for (const Texture& texture : scene.MakeTextures())
    {
        glGenTextures(1, &game.textures.emplace_back());
        glBindTexture(GL_TEXTURE_2D, game.textures.back());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture.size, texture.size, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texture.rgba.data());
        if (smooth) glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    }
}

Actor* SpawnObject(const Object& object, int frame, const std::vector<Actor*>& slots)
{
    auto* actor = new Actor;
    const Quat q = object.GetRotation(frame - 1);  // the first update turns it to this frame's angle
    actor->position = ToGlm(object.position);
    actor->rotation = {q.w, q.x, q.y, q.z};
    actor->scale = object.scale;
    if (object.parent >= 0) actor->parent = slots[std::size_t(object.parent)];
    if (object.spin != 0) new Spinner(actor, object.spin);
    new MeshDrawable(actor, object);
    return actor;
}

void SpawnSprites(const Scene& scene)
{
    Mesh quad;
    AddQuad(quad, {0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}, 0, 0, 1, 1);
    UploadMesh(quad);
    for (int i = 0; i < scene.count; ++i)
    {
        auto* actor = new Actor;
        actor->scale = kSpriteSize;
        const auto* mover = new Mover(actor, scene.MakeSprite(i));
        new Drawable(actor, mover->motion.texture);
    }
}

}  // namespace

int main(int argc, char** argv)
{
    const Harness harness(argc, argv);
    const Scene& scene = harness.GetScene();
    const bool sprites = scene.kind == Kind::Sprites;
    SDL_Window* window = OpenWindow("classic", 24);
    const std::string litShader = Define("LINEAR", std::getenv("PEERS_LINEAR") != nullptr) + kLitShader;
    const GLuint program = LinkProgram(kVertexShader, sprites ? kUnlitShader : litShader);
    UploadAssets(scene);

    std::vector<Actor*> slots(std::size_t(scene.GetObjectCount()));
    for (std::size_t slot = 0; slot < slots.size(); ++slot)
        slots[slot] = SpawnObject(scene.MakeObject(int(slot)), 0, slots);
    if (sprites)
    {
        SpawnSprites(scene);
        glEnable(GL_BLEND);
    }
    else
    {
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
    }

    const auto draw = [&](int frame) {
        SDL_PumpEvents();
        scene.Churn(frame, [&](std::size_t slot, const Object& object) {
            delete slots[slot];
            slots[slot] = SpawnObject(object, frame, slots);
        });
        for (Actor* actor : game.actors) actor->Update(kDeltaTime);

        const Camera camera = scene.GetCamera(frame);
        const glm::mat4 clipFromWorld =
            sprites ? glm::ortho(0.0f, float(kWidth), float(kHeight), 0.0f) : GetClipFromWorld(camera);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glUseProgram(program);
        glUniformMatrix4fv(glGetUniformLocation(program, "uViewProjection"), 1, GL_FALSE, &clipFromWorld[0][0]);
        glUniform3fv(glGetUniformLocation(program, "uEye"), 1, &camera.eye.x);
        for (Drawable* drawable : game.drawables) drawable->Draw(program);
    };
    return harness.Run(draw, [&] { SDL_GL_SwapWindow(window); });
}
