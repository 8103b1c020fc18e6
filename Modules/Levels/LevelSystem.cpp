#include <koro/Modules/Levels/LevelSystem.h>

#include <koro/Commons/Core/Detail/AssetCache.h>
#include <koro/Commons/Core/Log.h>
#include <koro/Modules/Levels/Detail/Blueprint.h>
#include <koro/Modules/Levels/LevelComponent.h>

#include <fmt/core.h>

namespace koro
{

struct LevelSystem::Blueprints : AssetCache<Model, Blueprint>
{
};

LevelSystem::LevelSystem(World& world)
    : System(world), mBlueprints(std::make_unique<Blueprints>()), mReloadsSeen(world.GetAssets().GetReloadCount())
{
}

LevelSystem::~LevelSystem() = default;

void LevelSystem::AddClass(std::string_view name, Spawner spawner)
{
    for (const Handle<LevelComponent>& level : mClasses.contains(name) ? decltype(mLevels)() : mLevels)
        if (level && level->mIsLevel && !level->FindAll(name).empty())
            throw Error(
                fmt::format("SpawnAs came too late for \"{}\" in \"{}\", which is spawned already. Call it before "
                            "adding the LevelComponent.",
                            name, level->GetModel()->name));
    mClasses.insert_or_assign(std::string(name), std::move(spawner));
}

const LevelSystem::Spawner* LevelSystem::FindClass(std::string_view fullName, const NodeName& name) const
{
    for (const std::string_view alias : {fullName, name.original, name.stem})
        if (const auto found = mClasses.find(alias); found != mClasses.end()) return &found->second;
    return nullptr;
}

const Blueprint& LevelSystem::GetBlueprint(const ModelRef& model)
{
    return mBlueprints->Get(model, *model);
}

void LevelSystem::Enlist(LevelComponent& level)
{
    if (mLevels.size() == mLevels.capacity()) std::erase_if(mLevels, [](const auto& each) { return !each; });
    mLevels.emplace_back(&level);
}

void LevelSystem::PrepareFrame(float /*blend*/)
{
    mBlueprints->Sweep();
    const std::uint32_t reloads = GetWorld().GetAssets().GetReloadCount();
    if (std::exchange(mReloadsSeen, reloads) == reloads) return;
    for (const Handle<LevelComponent>& level : std::vector(mLevels))  // a constructor may add to the list
        try
        {
            if (level) level->Reload();
        }
        catch (const Error& error)  // a slip in Blender must not end the game
        {
            Log(LogLevel::Error, error.what());
        }
}

}  // namespace koro
