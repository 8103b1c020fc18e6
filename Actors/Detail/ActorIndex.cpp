#include <koro/Actors/Detail/ActorIndex.h>

#include <algorithm>
#include <map>
#include <unordered_map>

namespace koro::detail
{

/// Kept here and not in each Actor, because most actors have no name.
struct ActorIndex::Names
{
    using Sorted = std::map<std::pair<std::string, std::uint32_t>, Actor*>;  // by name, then serial

    Sorted sorted;
    std::unordered_map<const Actor*, Sorted::iterator> byActor;
};

ActorIndex::ActorIndex() : mNames(std::make_unique<Names>()) {}

ActorIndex::~ActorIndex() = default;

void ActorIndex::Add(Actor& actor)
{
    actor.mSerial = mNextSerial++;
    mByNode.GrowTo(actor.mNode + 1U);
    mByNode[actor.mNode] = &actor;

    if (actor.GetManagedType() >= mByType.size()) mByType.resize(actor.GetManagedType() + 1U);
    std::unique_ptr<OneType>& type = mByType[actor.GetManagedType()];
    if (!type) type = std::make_unique<OneType>();
    if (type->freed > type->actors.size() / 2)
    {
        type->actors.Tidy();
        type->freed = 0;
    }
    type->actors.Add(&actor);
}

void ActorIndex::Remove(Actor& actor)
{
    mByNode[actor.mNode] = nullptr;
    ++mByType[actor.GetManagedType()]->freed;
    ForgetName(actor);
}

/// A dynamic_cast that fails is slow, and the camera and the lights are looked for in every frame.
bool ActorIndex::OneType::Passes(TypeTest test, const Actor& sample) const
{
    for (const auto& [asked, verdict] : verdicts)
        if (asked == test) return verdict;
    return verdicts.emplace_back(test, test(sample)).second;
}

Actor* ActorIndex::GetOldest(const OneType* type)
{
    if (!type) return nullptr;
    for (std::size_t i = type->actors.FindFirstLiving(); i < type->actors.size(); ++i)
        if (Actor* actor = type->actors[i].Get(); actor && actor->IsFullyBuilt()) return actor;
    return nullptr;
}

Actor* ActorIndex::FindFirst(TypeTest isMatch) const
{
    Actor* first = nullptr;
    for (const std::unique_ptr<OneType>& type : mByType)
        if (Actor* oldest = GetOldest(type.get()); oldest && (!first || oldest->mSerial < first->mSerial))
            first = type->Passes(isMatch, *oldest) ? oldest : first;
    return first;
}

Actor* ActorIndex::FindFirst(TypeTest isMatch, bool (*accepts)(const Actor&)) const
{
    Actor* first = nullptr;
    ForEach(isMatch, [&](Actor& actor) {
        if (accepts(actor) && (!first || actor.mSerial < first->mSerial)) first = &actor;
    });
    return first;
}

template <class Visit>
void ActorIndex::ForEachType(TypeTest isMatch, Visit visit) const
{
    for (const std::unique_ptr<OneType>& type : mByType)
        if (const Actor* oldest = GetOldest(type.get()); oldest && type->Passes(isMatch, *oldest)) visit(*type);
}

template <class Visit>
void ActorIndex::ForEachLiving(const OneType& type, const Visit& visit)
{
    for (std::size_t i = 0; i < type.actors.size(); ++i)
        if (Actor* actor = type.actors[i].Get(); actor && actor->IsFullyBuilt()) visit(*actor);
}

void ActorIndex::ForEach(TypeTest isMatch, const std::function<void(Actor&)>& visit) const
{
    ForEachType(isMatch, [&](const OneType& type) { ForEachLiving(type, visit); });
}

std::vector<Actor*> ActorIndex::FindAll(TypeTest isMatch) const
{
    std::vector<Actor*> found;
    ForEachType(isMatch, [&](const OneType& type) {
        const std::ptrdiff_t earlier = std::ssize(found);
        if (earlier == 0) found.reserve(type.actors.size());
        ForEachLiving(type, [&](Actor& actor) { found.push_back(&actor); });
        std::inplace_merge(found.begin(), found.begin() + earlier, found.end(),
                           [](const Actor* a, const Actor* b) { return a->mSerial < b->mSerial; });
    });
    return found;
}

std::vector<Handle<Actor>> ActorIndex::FindByName(std::string_view name, std::size_t limit) const
{
    std::vector<Handle<Actor>> found;
    for (auto entry = mNames->sorted.lower_bound({std::string(name), 0});
         entry != mNames->sorted.end() && entry->first.first == name && found.size() < limit; ++entry)
        if (!entry->second->IsDestroyed()) found.emplace_back(entry->second);
    return found;
}

void ActorIndex::SetName(Actor& actor, std::string_view name)
{
    ForgetName(actor);
    mNames->byActor[&actor] = mNames->sorted.emplace(std::pair{std::string(name), actor.mSerial}, &actor).first;
    actor.mHasName = true;
}

const std::string& ActorIndex::GetName(const Actor& actor) const
{
    return mNames->byActor.at(&actor)->first.first;
}

void ActorIndex::ForgetName(Actor& actor)
{
    if (!actor.mHasName) return;
    mNames->sorted.erase(mNames->byActor.extract(&actor).mapped());
    actor.mHasName = false;
}

}  // namespace koro::detail
