// How a LevelComponent spawns its file, and follows a newer copy of it. Those are one job: a node that the older copy
// had too keeps its actor and takes only what has changed, and the first time there is no older copy.
#include <koro/Modules/Levels/LevelComponent.h>

#include <koro/Actors/Detail/WorldParts.h>
#include <koro/Actors/DirectionalLight.h>
#include <koro/Actors/PointLight.h>
#include <koro/Commons/Core/Log.h>
#include <koro/Components/MeshComponent.h>
#include <koro/Modules/Levels/Detail/Furnishing.h>
#include <koro/Modules/Levels/Detail/NodeMatching.h>
#include <koro/Modules/Physics/BodyComponent.h>

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace koro
{

class LevelComponent::Builder
{
public:
    Builder(LevelComponent& level, const ModelRef& model)
        : mLevel(level), mOlderModel(std::exchange(level.mModel, model)), mModel(*model),
          mOlderSpawned(std::exchange(level.mSpawned, std::vector<Spawned>(model->nodes.size()))),
          mPlan(level.mSystem.GetBlueprint(model)),
          mOlderPlan(mOlderModel ? &level.mSystem.GetBlueprint(mOlderModel) : nullptr), mSetter(model->name)
    {
        mMatches = MatchNodes(mOlderModel ? mOlderModel->nodes : std::span<const ModelNode>(), mModel.nodes);
        mLevel.mSystem.mUnderWay.push_back(&mModel);
    }

    ~Builder()
    {
        mLevel.mSystem.mUnderWay.pop_back();
        mLevel.GetWorld().GetParts().prepareNextActor = nullptr;
    }

    /// A node that fails costs only itself and what is below it. The first Error is thrown at the end.
    void Run()
    {
        // Those who have walked off do not go along with a room that is moved.
        std::vector<std::pair<Handle<Actor>, Vector3>> walkers;
        for (const Spawned& it : mOlderSpawned)
            if (it.actor && !IsUntouched(it) && !IsStatic(*it.actor) && it.actor->GetParent() == it.parent)
                walkers.emplace_back(it.actor, it.actor->GetWorldPosition());

        for (std::size_t i = 0; i < mPlan.nodes.size(); ++i)
            if (mPlan.nodes[i].isSpawned) Attempt(i, [&] { Visit(i); });
        DestroyLeftovers();
        for (const auto& [actor, place] : walkers)
            if (actor && actor->GetWorldPosition() != place) actor->SetWorldPosition(place);
        mLevel.CountLamps(mPlan.hasLamps && mLevel.mIsLevel);
        for (const std::size_t i : mNewWithClass)
            if (const Handle<Actor> actor = mLevel.mSpawned[i].actor) Attempt(i, [&] { actor->OnLoaded(); });
        if (!mFailure.empty()) throw Error(mFailure);
    }

private:
    static bool IsStatic(const Actor& actor)
    {
        const Handle<BodyComponent> body = actor.GetComponent<BodyComponent>();
        return body && body->GetKind() == BodyKind::Static;
    }

    /// To drop to the floor and settle is no move of the game's.
    static bool IsUntouched(const Spawned& spawned)
    {
        return Length((spawned.actor->GetPosition() - spawned.place.position) * Vector3{1, 0, 1}) < 0.05f;
    }

    /// Whether the actor that was made for the older node would do for this one.
    bool CanKeep(std::size_t older, std::size_t index) const
    {
        const Blueprint::Node &a = mOlderPlan->nodes[older], &b = mPlan.nodes[index];
        const Spawned& spawned = mOlderSpawned[older];
        if (spawned.actor.IsEmpty() || a.hasMeshesToFit != b.hasMeshesToFit) return false;

        // Only a new actor has the default for a property that has been taken away. But one of the game's classes may
        // be the player, with a camera and a HUD of its own.
        std::set<std::string_view> names;
        for (const ModelProperty& property : b.properties) names.insert(property.name);
        const auto isKept = [&](const ModelProperty& property) { return names.contains(property.name); };
        if (spawned.actor && !std::ranges::all_of(a.properties, isKept))
        {
            if (!spawned.hasClass && IsUntouched(spawned)) return false;
            Log(LogLevel::Notice,
                fmt::format(R"("{}" has lost a property, but keeps its value until the level is next )"
                            "spawned.",
                            mModel.nodes[index].name));
        }

        return !a.model == !b.model && a.IsSubstantial() == b.IsSubstantial() && a.isRig == b.isRig &&
               !a.camera == !b.camera && !a.light == !b.light && (!a.light || a.light->kind == b.light->kind);
    }

    template <class Fixture>
    static bool IsSameFixture(const Fixture* a, const Fixture* b)
    {
        if (!a) return true;
        Fixture renumbered = *a;
        renumbered.node = b->node;
        return renumbered == *b;
    }

    template <class Action>
    void Attempt(std::size_t index, Action action)
    {
        try
        {
            action();
        }
        catch (const Error& error)
        {
            mLevel.GetWorld().GetParts().prepareNextActor = nullptr;
            if (mFailure.empty())
                mFailure = fmt::format(R"(in "{}", at "{}": {})", mModel.name, mModel.nodes[index].name, error.what());
        }
    }

    void Visit(std::size_t index)
    {
        const int parentIndex = mModel.nodes[index].parent;
        const Spawned* above = parentIndex < 0 ? nullptr : &mLevel.mSpawned[static_cast<std::size_t>(parentIndex)];
        const Handle<Actor> parent = above ? above->actor : &mLevel.GetOwner();
        const bool isSpared = above ? above->isSpared || above->sparesChildren : !mLevel.mIsLevel;
        if (const auto older = static_cast<std::size_t>(mMatches[index]); mMatches[index] >= 0 && CanKeep(older, index))
            Renew(index, older, parent, isSpared);
        else if (parent)
            Spawn(index, *parent, isSpared);
    }

    /// An instance of the collection Enemy is an empty of that name, and holds a mesh that may have it too.
    const LevelSystem::Spawner* FindClass(std::size_t index) const
    {
        const auto find = [&](std::size_t node) {
            return mLevel.mSystem.FindClass(mModel.nodes[node].name, mPlan.nodes[node].name);
        };
        const LevelSystem::Spawner* own = mLevel.mIsLevel ? find(index) : nullptr;
        const auto parent = static_cast<std::size_t>(mModel.nodes[index].parent);
        const bool isInEmpty =
            mModel.nodes[index].parent >= 0 && mPlan.nodes[index].model && !mPlan.nodes[parent].model;
        return own && isInEmpty && own == find(parent) ? nullptr : own;
    }

    static void FitSolid(Spawned& spawned, const Blueprint::Node& node, bool isSpared)
    {
        spawned.isSpared = isSpared;
        if (spawned.solid) spawned.solid->Destroy();
        if (!spawned.hasBody && !isSpared && !spawned.sparesChildren && node.IsSubstantial() && spawned.mesh)
            spawned.solid = spawned.actor->AddComponent<SolidComponent>();
    }

    void Spawn(std::size_t index, Actor& parent, bool isSpared)
    {
        const Blueprint::Node& node = mPlan.nodes[index];
        const std::string& fullName = mModel.nodes[index].name;
        const NodeName& name = node.name;
        Spawned& spawned = mLevel.mSpawned[index];
        const std::function<void(Actor&)> prepare = [&](Actor& actor) {
            actor.SetName(fullName);
            actor.SetParent(parent);
            actor.SetTransform(node.local);
            if (node.model) spawned.mesh = actor.AddComponent<MeshComponent>(node.model);
            if (node.model && name.isUnseen) spawned.mesh->SetVisible(false);
            if (!node.isInRig) FitBody(actor, name.solidity, node.hasMeshesToFit);
            if (!node.model && name.isUnseen && name.solidity != Solidity::Trigger) actor.SetVisible(false);
        };
        World& world = mLevel.GetWorld();
        const LevelSystem::Spawner* spawner = FindClass(index);
        spawned.hasClass = spawner;
        world.GetParts().prepareNextActor = &prepare;
        spawned.actor = spawner ? LevelSystem::Spawner(*spawner)(world) : SpawnPlainNode(world, node);
        if (spawner) mNewWithClass.push_back(index);

        // The constructors of lights and cameras place them.
        Actor& actor = *spawned.actor;
        if (IsA<PointLight>(actor) || IsA<DirectionalLight>(actor) || IsA<Camera>(actor))
            actor.SetTransform(node.local);
        FitLightAndLens(actor, node);
        spawned.place = actor.GetTransform();
        spawned.parent = &parent;

        // A solid takes in the meshes below it only if it has no mesh of its own.
        const Handle<BodyComponent> body = actor.GetComponent<BodyComponent>();
        const bool holdsChildren =
            body && (!node.model || body->GetKind() != BodyKind::Static) && name.solidity != Solidity::Trigger;
        spawned.hasBody = static_cast<bool>(body);
        spawned.sparesChildren = holdsChildren || name.solidity == Solidity::None || node.isRig ||
                                 (name.isUnseen && name.solidity != Solidity::Trigger);
        FitSolid(spawned, node, isSpared);
        SetProperties(index, {});
    }

    void Renew(std::size_t index, std::size_t older, Handle<Actor> parent, bool isSpared)
    {
        Spawned& spawned = mLevel.mSpawned[index] = std::exchange(mOlderSpawned[older], {});
        if (!spawned.actor) return;  // what the game has destroyed stays so
        Actor& actor = *spawned.actor;
        const Blueprint::Node &node = mPlan.nodes[index], &before = mOlderPlan->nodes[older];

        if (actor.GetName() == mOlderModel->nodes[older].name) actor.SetName(mModel.nodes[index].name);

        // What the game has moved stays where it is, and so does the player.
        const bool isUntouched = IsUntouched(spawned);
        const bool isWhereItWas = actor.GetParent() == spawned.parent;
        if (parent && isWhereItWas) actor.SetParent(spawned.parent = parent, isUntouched ? Keep::Local : Keep::World);
        if (isWhereItWas && node.local.scale != before.local.scale) actor.SetScale(node.local.scale);
        if (isUntouched && isWhereItWas && node.local != before.local)
        {
            if (node.local.rotation != before.local.rotation) actor.SetRotation(node.local.rotation);
            const bool hasSettled = spawned.hasBody && !IsStatic(actor);
            const Vector3 nudge = spawned.place.position - before.local.position;  // by its constructor
            actor.Teleport(node.local.position + (hasSettled ? nudge : actor.GetPosition() - before.local.position));
            spawned.place.position = node.local.position + nudge;
        }

        if (spawned.isSpared != isSpared) FitSolid(spawned, node, isSpared);
        if (spawned.mesh && spawned.mesh->GetModel() == before.model) spawned.mesh->RenewModel(node.model);
        const bool isRefitted = !IsSameFixture(before.light, node.light) || !IsSameFixture(before.camera, node.camera);
        if (isRefitted) FitLightAndLens(actor, node);
        SetProperties(index, isRefitted ? std::span<const ModelProperty>() : before.properties);
    }

    /// What the game has carried off is spared, and so is what it has put on an actor that is no class of its own.
    void DestroyLeftovers()
    {
        std::vector<const Spawned*> leftovers;
        for (const Spawned& left : mOlderSpawned)
            if (left.actor && left.actor->GetParent() == left.parent) leftovers.push_back(&left);
        for (const Spawned* left : leftovers)
            for (const Handle<Actor>& child :
                 left->hasClass ? std::vector<Handle<Actor>>() : left->actor->GetChildren())
                child->SetParent(nullptr, Keep::World);
        for (const Spawned* left : leftovers)
            if (left->actor) left->actor->Destroy();
    }

    /// Those that differ from `before`, so that an enemy which has been hurt stays hurt.
    void SetProperties(std::size_t index, std::span<const ModelProperty> before)
    {
        std::unordered_map<std::string_view, const DataValue*> known;
        for (const ModelProperty& property : before) known[property.name] = &property.value;
        std::vector<const ModelProperty*> changed;
        for (const ModelProperty& property : mPlan.nodes[index].properties)
            if (const auto old = known.find(property.name); old == known.end() || *old->second != property.value)
                changed.push_back(&property);
        if (changed.empty()) return;
        mSetter.Set(*mLevel.mSpawned[index].actor, changed, !mLevel.mIsLevel || mLevel.mSpawned[index].hasClass);
    }

    LevelComponent& mLevel;
    ModelRef mOlderModel;
    const Model& mModel;
    /// Each is emptied as it is kept.
    std::vector<Spawned> mOlderSpawned;
    const Blueprint& mPlan;
    const Blueprint* mOlderPlan;
    PropertySetter mSetter;
    std::vector<int> mMatches;
    std::vector<std::size_t> mNewWithClass;
    std::string mFailure;
};

void LevelComponent::Build(const ModelRef& model)
{
    if (mIsLevel && std::ranges::count(mSystem.mUnderWay, model.get()) > 0)
        throw Error(fmt::format(
            R"("{}" is being spawned inside itself. For the parts of a model, use a NodesComponent.)", model->name));
    Builder(*this, model).Run();
}

}  // namespace koro
