// What the manual's snippets take for granted. Each is compiled as if in a member function of this actor that takes
// `World& world`.
#pragma once

#include <koro/Koro.h>

using namespace koro;

#define CHECK(condition) static_cast<void>(static_cast<bool>(condition))
#define CHECK_FALSE(condition) CHECK(condition)

struct TitleScreen : Actor
{
    using Actor::Actor;
};

struct Given : Actor
{
    using Actor::Actor;

    void Fire() {}
    static void SetUp(World&) {}
    static Figure MakeWave(int) { return {}; }

    Handle<Actor> player, enemy, sword, hand, turret, ship, menu, moon, planet, dice;
    Handle<TimerComponent> mFiring;
    ModelRef knight;
    MeshRef sea;
    GameConfig config;
    FigureView view;
    Image nextFrame{1, 1, Color::White()};
    Pose fading{*knight};
    std::vector<Affine> modelFromNode, modelFromMesh;
    std::vector<Vector3> positions;
    Matrix4 translation, rotation, scale, clipFromView, viewFromWorld, mine;
    Vector3 local, target;
    Angle zenith, azimuth;
    float deltaTime = 0, time = 0, speed = 0, radius = 0, gravity = 0;
    bool isMoving = false;
    int argc = 0;
    char** argv = nullptr;
};
