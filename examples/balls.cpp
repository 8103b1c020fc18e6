// Bouncing balls. A click adds one, and the button switches gravity, friction and damped bounce on and off.
#include <koro/Koro.h>

using namespace koro;

namespace
{

class BouncingBall : public Actor
{
public:
    BouncingBall(ActorInit& init, Vector2 position) : Actor(init)
    {
        Random& random = GetWorld().GetRandom();
        const float radius = random.Float(12, 42);
        mColor = Color::FromHsv(Degrees(random.Float(0, 360)), 0.65f, 1);
        SetPosition({position.x, position.y, 0});

        mSprite = AddComponent<SpriteComponent>(GetAssets().LoadTexture("balls/ball.png"));
        mSprite->SetSize({2 * radius, 2 * radius});
        mSprite->SetTint(mColor);

        const float mass = radius * radius;
        Handle<BallComponent> ball = AddComponent<BallComponent>(radius, mass);
        ball->SetHeading(Degrees(random.Float(0, 360)));
        ball->SetSpeed(random.Float(150, 350));
        // The more a hit changes its velocity, the brighter it flashes.
        ball->SetOnCollision(
            [this, mass](const BallHit& hit) { mFlash = Min(mFlash + hit.impulse / mass / 1000, 0.7f); });
    }

    void UpdateActor(float deltaTime) override
    {
        mSprite->SetTint(Lerp(mColor, Color::White(), mFlash));
        mFlash = Max(mFlash - 3 * deltaTime, 0.0f);
    }

private:
    Handle<SpriteComponent> mSprite;
    Color mColor;
    float mFlash = 0;
};

/// Words with a dot circling them, behind the balls.
class Hint : public Actor
{
public:
    explicit Hint(ActorInit& init) : Actor(init)
    {
        const Color faint = Color::FromHex(0x6B7699);
        AddComponent<SpriteComponent>(GetAssets().LoadTexture("balls/hint.png"), 0)->SetTint(faint);

        Handle<Actor> dot = GetWorld().Spawn<Actor>();
        dot->SetParent(this);
        dot->AddComponent<CircularMotionComponent>(Vector2{0, 0}, 150.0f, Degrees(90));
        Handle<SpriteComponent> sprite =
            dot->AddComponent<SpriteComponent>(GetAssets().LoadTexture("balls/ball.png"), 0);
        sprite->SetSize({10, 10});
        sprite->SetTint(faint);
    }
};

/// The button, which also takes the clicks that miss it.
class Controls : public Actor
{
public:
    explicit Controls(ActorInit& init) : Actor(init)
    {
        mButton = AddComponent<SpriteComponent>(GetAssets().LoadTexture("balls/off.png"), 200);
        mButton->SetAnchor(Anchor::TopLeft);
        mButton->SetPivot({0, 0});
        SetPosition({16, -16, 0});
    }

    void UpdateActor(float /*deltaTime*/) override
    {
        if (GetInput().WasPressed(Key::Escape)) GetWorld().Quit();
        if (!GetInput().WasPressed(MouseButton::Left)) return;
        const Vector2 mouse = GetInput().GetMousePosition();
        if (mButton->ContainsPixel(mouse))
            Toggle();
        else
            GetWorld().Spawn<BouncingBall>(GetWorld().GetScreen().PixelToSprite(mouse));
    }

private:
    void Toggle()
    {
        mIsOn = !mIsOn;
        mButton->SetTexture(GetAssets().LoadTexture(mIsOn ? "balls/on.png" : "balls/off.png"));
        BallSystem& balls = GetWorld().GetSystem<BallSystem>();
        balls.SetGravity({0, mIsOn ? -1000.0f : 0});
        balls.SetFriction(mIsOn ? 0.4f : 0);
        balls.SetRestitution(mIsOn ? 0.7f : 1);
    }

    Handle<SpriteComponent> mButton;
    bool mIsOn = false;
};

void SetUp(World& world)
{
    world.SetClearColor(Color::FromHex(0x141826));
    world.Spawn<Controls>();
    world.Spawn<Hint>();
    for (int i = 0; i < 12; ++i) world.Spawn<BouncingBall>(Polar{250, Degrees(30 * i)}.ToCartesian());
}

}  // namespace

int main(int argc, char** argv)
{
    return Game::Run(argc, argv, {.title = "Balls"}, SetUp);
}
