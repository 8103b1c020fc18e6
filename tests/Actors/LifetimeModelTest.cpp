// Every constructor, update, timer and OnDestroy here spawns, adds, destroys and re-parents at random, and some throw.
// A plain list of records says what must then be true.
#include "Support/Catch.h"
#include "Support/Scripted.h"

#include <koro/Components/TimerComponent.h>

#include <deque>
#include <tuple>

namespace lifetime
{
using namespace koro;

struct Record
{
    Handle<Actor> actor;
    Handle<Component> component;
    /// An actor's parent, or a component's owner.
    Record* above = nullptr;
    int order = UpdateOrder::kActors;
    std::size_t serial = 0;
    std::uint64_t bornStep = 0;
    std::uint64_t updatedStep = 0;
    bool isAlive = true;
    /// Freed by a constructor that threw, so with no OnDestroy.
    bool isStillborn = false;
    int goodbyes = 0;
    int frees = 0;

    bool IsActor() const { return component.IsEmpty(); }
    bool IsBelow(const Record* other) const { return this == other || (above && above->IsBelow(other)); }
    auto GetTurn() const { return std::tuple{order, IsActor(), serial}; }
};

class Play
{
public:
    explicit Play(std::uint64_t seed) : mRandom(seed) {}

    void Meddle();
    void Step();
    void End();

    void Build(Record& record);
    void Update(Record& record);
    void SayGoodbye(Record& record);
    Record& AddRecord();

    std::size_t GetBirths() const { return mRecords.size(); }
    /// Callbacks cannot use Catch's macros where an exception would be swallowed, so they count.
    int faults = 0;

private:
    Record* PickUsable(bool onlyActors);
    void Reparent(Record& child, Record* parent);
    void Kill(const Record& victim);
    void Compare(bool isCollected);

    Random mRandom;
    std::deque<Record> mRecords;
    const Record* mLastUpdated = nullptr;
    int mBudget = 0;
    std::unique_ptr<World> mWorld = std::make_unique<World>();
};

struct Puppet : Actor
{
    Puppet(ActorInit& init, Play& inPlay) : Actor(init), play(inPlay), life(play.AddRecord())
    {
        life.record.actor = this;
        play.Build(life.record);
    }
    void UpdateActor(float) override { play.Update(life.record); }
    void OnDestroy() override { play.SayGoodbye(life.record); }

    /// A member, so that it also ends when the constructor throws.
    struct Life
    {
        explicit Life(Record& kept) : record(kept) {}
        ~Life() { ++record.frees; }
        Record& record;
    };
    Play& play;
    Life life;
};

struct Limb : Component
{
    Limb(ComponentInit& init, Play& inPlay, Record& owner, int order)
        : Component(init, order), play(inPlay), life(play.AddRecord())
    {
        life.record.component = this;
        life.record.above = &owner;
        life.record.order = order;
        life.record.isAlive = owner.isAlive;
        play.Build(life.record);
    }
    void Update(float) override { play.Update(life.record); }
    void OnDestroy() override { play.SayGoodbye(life.record); }

    Play& play;
    Puppet::Life life;
};

struct Mishap : std::exception
{
};

Record& Play::AddRecord()
{
    Record& record = mRecords.emplace_back();
    record.serial = mRecords.size();
    record.bornStep = mWorld->GetStepCount();
    return record;
}

void Play::Build(Record& record)
{
    Meddle();
    if (!mRandom.Chance(0.1f)) return;
    Kill(record);
    for (Record& other : mRecords)
        other.isStillborn |= &other == &record || (other.above == &record && !other.IsActor());
    throw Mishap();
}

void Play::Update(Record& record)
{
    faults += !record.isAlive || record.bornStep == mWorld->GetStepCount();
    faults += mLastUpdated && mLastUpdated->GetTurn() >= record.GetTurn();
    record.updatedStep = mWorld->GetStepCount();
    mLastUpdated = &record;
    if (mRandom.Chance(0.2f)) Meddle();
}

void Play::SayGoodbye(Record& record)
{
    faults += record.isAlive || record.frees > 0 || (!record.IsActor() && record.above->frees > 0);
    ++record.goodbyes;
    if (!mWorld) return;
    Meddle();
    if (mRandom.Chance(0.03f)) throw Mishap();
}

Record* Play::PickUsable(bool onlyActors)
{
    std::vector<Record*> usable;
    for (Record& record : mRecords)
        if (record.frees == 0 && (record.IsActor() || !onlyActors)) usable.push_back(&record);
    return usable.empty() ? nullptr : PickFrom(mRandom, usable);
}

void Play::Kill(const Record& victim)
{
    for (Record& record : mRecords) record.isAlive = record.isAlive && !record.IsBelow(&victim);
}

void Play::Reparent(Record& child, Record* parent)
{
    if (!child.isAlive) return;
    if (parent && parent->isAlive && parent->IsBelow(&child))
    {
        CHECK_THROWS_WITH(child.actor->SetParent(parent->actor), Says("cycle"));
        return;
    }
    if (parent && parent->IsBelow(&child)) return;
    child.actor->SetParent(parent ? parent->actor : nullptr);
    child.above = parent;
    if (parent && !parent->isAlive) Kill(child);
}

void Play::Meddle()
{
    if (mBudget-- <= 0) return;
    const int choice = mRandom.Int(0, 11);
    Record* target = PickUsable(choice != 3);
    try
    {
        if (choice < 3 || !target)
            mWorld->Spawn<Puppet>(*this);
        else if (choice == 3)
        {
            target->IsActor() ? target->actor->Destroy() : target->component->Destroy();
            Kill(*target);
        }
        else if (choice < 7)
            target->actor->AddComponent<Limb>(*this, *target, 500 * mRandom.Int(-1, 4));
        else if (choice == 7)
            target->actor->After(mRandom.Float(0, 0.1f), [this, target] { faults += !target->isAlive, Meddle(); });
        else
            Reparent(*target, choice == 8 ? nullptr : PickUsable(true));
    }
    catch (const Mishap&)
    {
        // The object is gone and its maker carries on.
    }
}

void Play::Step()
{
    mBudget = 12;
    Meddle();
    Compare(false);
    mLastUpdated = nullptr;
    bool isCollected = true;
    try
    {
        mWorld->Step();
    }
    catch (const Mishap&)
    {
        isCollected = false;
    }
    Compare(isCollected);
    for (const Record& record : mRecords)
        faults += record.isAlive && std::max(record.bornStep, record.updatedStep) != mWorld->GetStepCount();
}

void Play::Compare(bool isCollected)
{
    std::vector<Handle<Puppet>> living;
    for (const Record& record : mRecords)
    {
        const Handle<ManagedObject> handle = record.IsActor() ? Handle<ManagedObject>(record.actor) : record.component;
        faults += bool(handle) != record.isAlive || handle.IsUsable() != (record.frees == 0);
        if (isCollected) faults += record.frees != !record.isAlive;
        if (!record.isAlive || !record.IsActor()) continue;
        faults += record.actor->GetParent() != (record.above ? record.above->actor : nullptr);
        living.push_back(record.actor.As<Puppet>());
    }
    faults += mWorld->FindAll<Puppet>() != living;
}

void Play::End()
{
    for (Record& record : mRecords) record.isAlive = false;
    mWorld.reset();
    for (const Record& record : mRecords)
        faults += record.frees != 1 || record.goodbyes != !record.isStillborn || record.actor.IsUsable() ||
                  record.component.IsUsable();
}

TEST_CASE("Lifetimes follow the model when every callback meddles")
{
    const int seed = GENERATE(range(1, 21));
    Play play(static_cast<std::uint64_t>(seed));
    for (int step = 0; step < 80; ++step)
    {
        CAPTURE(seed, step);
        play.Step();
        REQUIRE(play.faults == 0);
    }
    play.End();
    CHECK(play.faults == 0);
    CHECK(play.GetBirths() > 100);
}

}  // namespace lifetime
