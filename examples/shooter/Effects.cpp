#include "Effects.h"

namespace shooter
{

Handle<BillboardComponent> AddGlow(Actor& actor, const char* picture, float size, Color tint)
{
    const auto glow = actor.AddComponent<BillboardComponent>(actor.GetAssets().LoadTexture(picture));
    glow->SetAdditive(true);
    glow->SetSize({size, size});
    glow->SetTint(tint);
    return glow;
}

void AddTrail(Actor& actor, Color color, float width, Vector3 offset)
{
    actor.AddComponent<ParticleComponent>(ParticleConfig{.rate = 130,
                                                         .lifetime = 0.4f,
                                                         .offset = offset,
                                                         .speed = 0.3f,
                                                         .size = {width, 0.1f},
                                                         .color = {color, color.WithAlpha(0)},
                                                         .additive = true});
}

void ThrowSparks(World& world, Vector3 place, Color color, int count, float speed)
{
    BurstParticles(world, place, count,
                   {.lifetime = {0.25f, 0.9f},
                    .speed = {speed / 4, speed},
                    .drag = 3.5f,
                    .size = {0.4f, 0.12f},
                    .color = {Color::White(), color, color, color.WithAlpha(0)},
                    .stretch = 0.07f,
                    .additive = true});
}

void ShowRing(World& world, Vector3 place, Color color, float from, float to, float seconds)
{
    BurstParticles(world, place, 1,
                   {.lifetime = seconds,
                    .speed = 0,
                    .size = {from, Lerp(from, to, 0.7f), to},
                    .color = {color, color, color.WithAlpha(0)},
                    .texture = world.GetAssets().LoadTexture("shooter/ring.png"),
                    .additive = true});
}

void Explode(World& world, Vector3 place, Color color, float size)
{
    ThrowSparks(world, place, color, static_cast<int>(90 * size * size), 20 * size);
    ShowRing(world, place, color, size, 7 * size, 0.35f * size);
    world.GetActiveCamera()->Shake(Min(0.2f * size * size, 1.0f), 0.4f * size);
    world.GetAudio().Play("shooter/blast.ogg", {.pitch = 1 / size, .pan = 0.7f * place.x / kCorner.x});

    const Handle<PointLight> flash = world.Spawn<PointLight>(place + Vector3{0, 1.5f, 0}, color, 0.0f, 8 * size);
    flash->TweenValue(16.0f, 0.0f, 0.6f * size, [flash, color](float intensity) { flash->SetLight(color, intensity); },
                      {.ease = Ease::OutQuad, .onEnd = [flash] { flash->Destroy(); }});
}

}  // namespace shooter
