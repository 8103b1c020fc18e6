// Sound, tweens, a follow camera and a save. W, A, S and D roll the ball into the chimes, Space jumps, M mutes the
// music and P pauses. The bee is heard from wherever it is. The count of rings and the music's volume last from run to
// run.
#include <koro/Koro.h>

using namespace koro;

namespace
{

class Chime : public Actor
{
public:
    Chime(ActorInit& init, Vector3 place, float pitch, Color color) : Actor(init), mPitch(pitch), mColor(color)
    {
        mMesh->SetTint(color);
        SetScale(mSize);
        SetPosition(place + Vector3{0, mSize.y / 2, 0});
    }

    void Ring()
    {
        if (mSwell) return;
        GetAudio().PlayOn(*this, "chimes/chime.ogg", {.pitch = mPitch});
        mSwell = TweenScale(mSize * Vector3{1.4f, 1, 1.4f}, 0.2f, {.ease = Ease::OutBack, .yoyo = true});
        mMesh->SetTint(Color::White());
        TweenTint(mColor, 0.8f);

        SaveSlot& save = GetWorld().GetSave();
        save.Set("rings", save.Get("rings", 0) + 1);
    }

private:
    float mPitch;
    Color mColor;
    Vector3 mSize{0.8f, 2.6f / mPitch, 0.8f};
    Handle<MeshComponent> mMesh = AddComponent<MeshComponent>(Primitives::CreateCylinder());
    Handle<TweenComponent> mSwell;
};

class Marble : public Actor
{
public:
    explicit Marble(ActorInit& init) : Actor(init)
    {
        mBody->AddComponent<MeshComponent>(Primitives::CreateSphere(), Material{.color = Color::FromHex(0xFFF4E0)});
        mBody->SetParent(this);
        mBody->SetPosition({0, 0.5f, 0});
    }

    void UpdateActor(float deltaTime) override
    {
        const Input& input = GetInput();
        Translate(Normalize(Vector3{input.GetAxis(Key::A, Key::D), 0, input.GetAxis(Key::S, Key::W)}) * 6 * deltaTime);
        if (input.WasPressed(Key::Space) && !mJump)
            mJump = mBody->TweenPosition({0, 2.5f, 0}, 0.3f,
                                         {.ease = Ease::OutQuad, .yoyo = true, .onEnd = [this] { Land(); }});
        RingChimes(1);
    }

private:
    void Land()
    {
        GetAudio().Play("chimes/thud.wav");
        GetWorld().GetActiveCamera()->Shake(0.4f);
        RingChimes(4);
    }

    void RingChimes(float reach)
    {
        for (const Handle<Chime>& chime : GetWorld().FindAll<Chime>())
            if (Distance(chime->GetPosition() * Vector3{1, 0, 1}, GetPosition()) < reach) chime->Ring();
    }

    Handle<Actor> mBody = GetWorld().Spawn<Actor>();
    Handle<TweenComponent> mJump;
};

class Controls : public Actor
{
public:
    explicit Controls(ActorInit& init) : Actor(init)
    {
        SetUpdatesWhilePaused(true);
        mLabel->SetAnchor(Anchor::Top);
        mLabel->SetOutline(2);
        SetPosition({0, -36, 0});
    }

    void UpdateActor(float /*deltaTime*/) override
    {
        World& world = GetWorld();
        SaveSlot& save = world.GetSave();
        if (GetInput().WasPressed(Key::P)) world.SetPaused(!world.IsPaused());
        if (GetInput().WasPressed(Key::M)) save.Set("music", !save.Get("music", true));
        GetAudio().SetGroupVolume("music", save.Get("music", true) ? 0.5f : 0);
        mLabel->SetText("Chimes rung, in all your visits: " + std::to_string(save.Get("rings", 0)));
    }

private:
    Handle<TextComponent> mLabel = AddComponent<TextComponent>();
};

void SpawnBee(World& world)
{
    const Handle<Actor> hub = world.Spawn<Actor>(), bee = world.Spawn<Actor>();
    hub->TweenTurn(Vector3::UnitY(), Degrees(360), 9, {.ease = Ease::Linear, .repeat = kRepeatForever});
    bee->AddComponent<MeshComponent>(Primitives::CreateSphere(), Material{.color = Color::Yellow()});
    bee->SetParent(hub);
    bee->SetTransform({.position = {-3, 2, 0}, .scale = {0.3f, 0.3f, 0.45f}});
    bee->TweenPosition({-3, 2.6f, 0}, 0.5f, {.repeat = kRepeatForever, .yoyo = true});
    world.GetAudio().PlayOn(*bee, "chimes/hum.wav", {.volume = 0.4f, .loop = true, .fadeIn = 1, .radius = 2});
}

}  // namespace

int main(int argc, char** argv)
{
    return Game::Run(argc, argv, {.title = "Chimes"}, [](World& world) {
        world.Spawn<Sky>();
        const Handle<Actor> floor = world.Spawn<Actor>();
        floor->AddComponent<MeshComponent>(Primitives::CreateCylinder(7, 0.4f, 96),
                                           Material{.color = Color::FromHex(0x4A5878)});
        floor->SetPosition({0, -0.2f, 0});

        // A five-note scale, in a horseshoe. The chimes drop in one after another.
        float index = 0;
        for (const int semitones : {-5, -3, 0, 2, 4, 7, 9, 12, 14, 16})
        {
            const Angle bearing = Degrees(index * 26 - 117);
            const Handle<Chime> chime =
                world.Spawn<Chime>(Vector3{Sin(bearing), 0, Cos(bearing)} * 5.2f, std::exp2(float(semitones) / 12),
                                   Color::FromHsv(Degrees(index * 31), 0.65f, 1));
            const Vector3 place = chime->GetPosition();
            chime->Translate({0, 2.5f, 0});
            chime->TweenPosition(place, 0.8f, {.ease = Ease::OutBounce, .delay = 0.08f * index++});
        }

        const Handle<Marble> marble = world.Spawn<Marble>();
        world.Spawn<Camera>()->AddComponent<FollowComponent>(marble, Vector3{0, 4, -9},
                                                             FollowOptions{.aimOffset = {0, 0.8f, 0}});
        world.Spawn<Controls>();
        SpawnBee(world);
        world.GetAudio().SetListener(marble);
        world.GetAudio().PlayMusic("chimes/music.ogg");
    });
}
