// What a game may ask of a level. LevelBuilding.cpp spawns it.
#include <koro/Modules/Levels/LevelComponent.h>

#include <koro/Actors/Detail/WorldParts.h>
#include <koro/Commons/Animation/Sampling.h>
#include <koro/Commons/Assets/Detail/Names/Names.h>
#include <koro/Modules/Levels/Detail/Blueprint.h>

#include <fmt/core.h>

#include <algorithm>

namespace koro
{

LevelComponent::LevelComponent(ComponentInit& init, std::string_view path, bool isLevel)
    : Component(init), mSystem(GetWorld().GetSystem<LevelSystem>()), mPath(path), mIsLevel(isLevel)
{
    try
    {
        Build(GetAssets().LoadModel(path));
    }
    catch (...)  // half a level is of no use
    {
        LevelComponent::Withdraw();
        throw;
    }
    mSystem.Enlist(*this);
}

LevelComponent::~LevelComponent()
{
    CountLamps(false);
}

void LevelComponent::Withdraw()
{
    for (const Spawned& spawned : mSpawned)
        if (spawned.actor) spawned.actor->Destroy();
    CountLamps(false);
}

void LevelComponent::CountLamps(bool hasLamps)
{
    GetWorld().GetParts().filesWithLamps += int{hasLamps} - int{std::exchange(mHasLamps, hasLamps)};
}

void LevelComponent::Reload()
{
    const ModelRef model = GetAssets().LoadModel(mPath);
    if (model == mModel) return;
    mLocals.clear();
    const auto getName = [](const ClipRef& clip) -> const std::string& { return clip->name; };
    for (RunningClip& running : mClips)
    {
        const auto namesake = std::ranges::find(model->clips, running.clip->name, getName);
        running.clip = namesake == model->clips.end() ? nullptr : *namesake;
    }
    std::erase_if(mClips, [](const RunningClip& running) { return !running.clip; });
    Build(model);
}

Handle<Actor> LevelComponent::Get(std::string_view name) const
{
    const Blueprint& blueprint = mSystem.GetBlueprint(mModel);
    const Spawned* copy = nullptr;
    bool isInRig = false;
    for (const std::size_t i : blueprint.FindNodes(name))
    {
        isInRig = isInRig || blueprint.nodes[i].isInRig;
        if (mSpawned[i].actor.IsEmpty()) continue;
        if (mModel->nodes[i].name == name) return mSpawned[i].actor;
        if (!copy) copy = &mSpawned[i];
    }
    if (copy) return copy->actor;
    if (isInRig)
        throw Error(
            fmt::format(R"(in "{}", "{}" is part of a skeleton, and so is no actor. Add an AnimatorComponent to )"
                        "its armature's actor, and call GetJoint.",
                        mModel->name, name));
    std::vector<std::string> names;
    for (std::size_t i = 0; i < mSpawned.size(); ++i)
        if (!mSpawned[i].actor.IsEmpty()) names.emplace_back(blueprint.nodes[i].name.stem);
    FailAsUnknownName(mModel->name, "node", name, names);
}

std::vector<Handle<Actor>> LevelComponent::FindAll(std::string_view name) const
{
    std::vector<Handle<Actor>> found;
    for (const std::size_t i : mSystem.GetBlueprint(mModel).FindNodes(name))
        if (mSpawned[i].actor) found.push_back(mSpawned[i].actor);
    return found;
}

void LevelComponent::Start(std::string_view clipName, bool loops, float speed)
{
    if (!IsFinite(speed)) ThrowNotFinite("speed for a clip", {});
    const ClipRef& clip = mModel->GetClip(clipName);
    const auto movesJoint = [&](const ClipChannel& channel) {
        return channel.property == ClipProperty::MorphWeight ||
               mSystem.GetBlueprint(mModel).nodes[static_cast<std::size_t>(channel.target)].isInRig;
    };
    if (!clip->channels.empty() && std::ranges::all_of(clip->channels, movesJoint))
        throw Error(fmt::format(R"(in "{}", the clip "{}" moves no actor. To play it, add an AnimatorComponent to the )"
                                "actor of its armature.",
                                mModel->name, clip->name));
    auto running = std::ranges::find(mClips, clip, &RunningClip::clip);
    if (running == mClips.end()) running = mClips.insert(running, {clip});
    running->loops = loops;
    running->speed = speed;
}

void LevelComponent::Update(float deltaTime)
{
    for (RunningClip& running : mClips)
    {
        if (running.speed == 0) continue;
        const float seconds = running.seconds + running.speed * deltaTime;
        running.seconds = running.loops ? WrapClipTime(*running.clip, Max(seconds, FindLoopStart(*running.clip)))
                                        : Clamp(seconds, 0, running.clip->seconds);
        if (!running.loops && running.seconds != seconds) running.speed = 0;

        if (mLocals.empty()) mLocals = GetSavedLocals(mModel->nodes);
        SampleClip(*running.clip, running.seconds, mLocals);
        const Blueprint& blueprint = mSystem.GetBlueprint(mModel);
        for (const ClipChannel& channel : running.clip->channels)
        {
            const auto node = static_cast<std::size_t>(channel.target);
            if (channel.property == ClipProperty::MorphWeight || !mSpawned[node].actor) continue;
            // An FBX take keys every node, and must not put back those that the game has moved.
            Spawned& spawned = mSpawned[node];
            const Transform place = blueprint.ToActor(*mModel, node, mLocals[node]);
            const bool isStill = Distance(place.position, spawned.place.position) < 1e-5f &&
                                 Distance(place.scale, spawned.place.scale) < 1e-5f &&
                                 AngleBetween(place.rotation, spawned.place.rotation) < Degrees(0.001f);
            if (isStill) continue;
            spawned.actor->SetTransform(place);
            spawned.place = spawned.actor->GetTransform();
        }
    }
}

}  // namespace koro
