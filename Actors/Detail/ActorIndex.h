// Finds actors by node, by type and by name. The World owns it; games use World::Find and its relatives.
#pragma once

#include <koro/Actors/Actor.h>
#include <koro/Commons/Core/Detail/HandleList.h>

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

namespace koro::detail
{

class ActorIndex
{
public:
    using TypeTest = bool (*)(const Actor&);

    ActorIndex();
    ~ActorIndex();

    void Add(Actor& actor);
    void Remove(Actor& actor);

    /// Serials count up in order of creation.
    static std::uint32_t GetSerial(const Actor& actor) { return actor.mSerial; }
    std::uint32_t GetNextSerial() const { return mNextSerial; }

    /// Null for a node that is not an actor's.
    Actor* GetByNode(NodeId node) const { return node < mByNode.size() ? mByNode[node] : nullptr; }

    // These give living actors, oldest first. The test is run once for each class, not for each actor.
    Actor* FindFirst(TypeTest isMatch) const;
    std::vector<Actor*> FindAll(TypeTest isMatch) const;
    /// The oldest that `accepts` is also true of, which is asked of each actor.
    Actor* FindFirst(TypeTest isMatch, bool (*accepts)(const Actor&)) const;
    /// Class by class, with no allocation. `visit` must not spawn.
    void ForEach(TypeTest isMatch, const std::function<void(Actor&)>& visit) const;
    std::vector<Handle<Actor>> FindByName(std::string_view name, std::size_t limit) const;

    void SetName(Actor& actor, std::string_view name);
    const std::string& GetName(const Actor& actor) const;

private:
    struct OneType
    {
        /// `sample` is one of them.
        bool Passes(TypeTest test, const Actor& sample) const;

        HandleList<Actor> actors;
        std::size_t freed = 0;
        mutable std::vector<std::pair<TypeTest, bool>> verdicts;
    };
    struct Names;

    static Actor* GetOldest(const OneType* type);
    template <class Visit>
    void ForEachType(TypeTest isMatch, Visit visit) const;
    template <class Visit>
    static void ForEachLiving(const OneType& type, const Visit& visit);
    void ForgetName(Actor& actor);

    FlatArray<Actor*> mByNode;
    std::vector<std::unique_ptr<OneType>> mByType;  // by TypeId
    std::unique_ptr<Names> mNames;
    std::uint32_t mNextSerial = 0;
};

}  // namespace koro::detail
