// Spawns a glTF or FBX scene as its actor's descendants, each under its name in the file: meshes, lights, cameras and
// empties. Meshes are solid unless their names say otherwise, and custom properties set the actors' fields. When the
// file is saved again, the running game follows. docs/levels.md has the rules.
//
//     Handle<LevelComponent> level = world.Spawn<Actor>()->AddComponent<LevelComponent>("dungeon.glb");
//     player->SetPosition(level->Get("Start")->GetWorldPosition());
//
//     AddComponent<NodesComponent>("chest.glb")->Get("Lid")->TweenTurn(Vector3::UnitX(), Degrees(-100), 0.4f);
#pragma once

#include <koro/Modules/Levels/LevelSystem.h>

namespace koro
{

class MeshComponent;

class LevelComponent : public Component
{
public:
    LevelComponent(ComponentInit& init, std::string_view path) : LevelComponent(init, path, true) {}

    /// The actor of the first node with that name, or else of the first copy of it, such as "Door.001". It is false if
    /// it has been destroyed. An unknown name throws, listing the ones there are.
    Handle<Actor> Get(std::string_view name) const;
    /// Those that live, of that name and its copies, in the file's order.
    std::vector<Handle<Actor>> FindAll(std::string_view name) const;

    /// Moves the actors as one of the file's clips does, again and again. Several clips may play at once.
    void Play(std::string_view clipName) { Start(clipName, true, 1); }
    /// From where that clip has got to. A speed of -1 takes it back to its start, as for a door that shuts.
    void PlayOnce(std::string_view clipName, float speed = 1) { Start(clipName, false, speed); }
    void Stop(std::string_view clipName) { Start(clipName, false, 0); }

    const ModelRef& GetModel() const { return mModel; }

    void Update(float deltaTime) override;

protected:
    LevelComponent(ComponentInit& init, std::string_view path, bool isLevel);
    ~LevelComponent() override;

private:
    friend class LevelSystem;

    /// What a node became.
    struct Spawned
    {
        Handle<Actor> actor;
        Handle<MeshComponent> mesh;
        /// As the level left it, so that a move by the game shows.
        Transform place;
        Handle<Actor> parent;
        /// The body that its mesh has for want of any other.
        Handle<Component> solid;
        bool hasClass = false;
        bool hasBody = false;
        /// Whether it, or else an ancestor, keeps the meshes below it from getting bodies that their names do not ask
        /// for.
        bool sparesChildren = false;
        bool isSpared = false;
    };

    struct RunningClip
    {
        ClipRef clip;
        float seconds = 0;
        float speed = 0;
        bool loops = false;
    };

    class Builder;

    void Withdraw() override;
    void Reload();
    /// Spawns the model, keeping the actors that the one before it has in common with it.
    void Build(const ModelRef& model);
    void CountLamps(bool hasLamps);
    void Start(std::string_view clipName, bool loops, float speed);

    LevelSystem& mSystem;
    std::string mPath;
    bool mIsLevel;
    bool mHasLamps = false;
    ModelRef mModel;
    std::vector<Spawned> mSpawned;  // by node
    std::vector<RunningClip> mClips;
    std::vector<Transform> mLocals;  // by node, once a clip has played
};

/// Any model's nodes as actors, for a chest's lid or a kart's wheels. Unlike a level's, none is solid unless its name
/// says so, and none becomes one of the game's classes.
class NodesComponent : public LevelComponent
{
public:
    NodesComponent(ComponentInit& init, std::string_view path) : LevelComponent(init, path, false) {}
};

}  // namespace koro
