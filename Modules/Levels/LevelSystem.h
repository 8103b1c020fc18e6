// Says which of a game's classes a level's nodes become. The World owns it, and it lasts through a change of scene.
//
//     world.GetSystem<LevelSystem>().SpawnAs<Enemy>("Enemy");  // and "Enemy.003", and "Enemy-rigid"
//     world.Spawn<Actor>()->AddComponent<LevelComponent>("dungeon.glb");
#pragma once

#include <koro/Actors/World.h>

#include <map>

namespace koro
{

class LevelComponent;
struct NodeName;

namespace detail
{
struct Blueprint;
}

class LevelSystem : public System
{
public:
    explicit LevelSystem(World& world);
    ~LevelSystem() override;

    /// In the levels that are added from now on, each node of that name is spawned as a T, with copies of `args`. Its
    /// constructor finds it named, placed and holding its mesh.
    template <class T, class... Args>
    void SpawnAs(std::string_view name, Args... args)
    {
        AddClass(name, [args...](World& world) -> Handle<Actor> { return world.Spawn<T>(args...); });
    }

    /// Brings the levels up to date with files that have been saved again.
    void PrepareFrame(float blend) override;

private:
    friend class LevelComponent;

    using Spawner = std::function<Handle<Actor>(World&)>;
    struct Blueprints;

    void AddClass(std::string_view name, Spawner spawner);
    /// Null if the node is to be one of Koro's own actors.
    const Spawner* FindClass(std::string_view fullName, const NodeName& name) const;
    /// Good for as long as the model lives.
    const detail::Blueprint& GetBlueprint(const ModelRef& model);
    void Enlist(LevelComponent& level);

    std::map<std::string, Spawner, std::less<>> mClasses;
    std::unique_ptr<Blueprints> mBlueprints;
    std::vector<Handle<LevelComponent>> mLevels;
    /// The levels that are being spawned, as a class in one may add another.
    std::vector<const Model*> mUnderWay;
    std::uint32_t mReloadsSeen = 0;
};

}  // namespace koro
