#include "Hud.h"

namespace shooter
{
namespace
{

Handle<UiBar> AddGauge(UiBox& box, float width, Color color)
{
    const Handle<UiBar> bar = box.AddBar();
    bar->SetWidth(width);
    bar->SetHeight(7);
    bar->SetColor(color);
    return bar;
}

void ShowCharge(UiBar& bar, float charge)
{
    bar.SetValue(charge);
    bar.SetColor(charge == 1 ? kCyan : Color::Gray());
}

}  // namespace

Hud::Hud(ActorInit& init, Handle<Battle> battle) : Actor(init), mBattle(battle)
{
    World& world = GetWorld();
    const Handle<UiBox> gauges = world.Spawn<UiBox>(Anchor::TopLeft, UiLayout::Grid(2));
    gauges->SetGap(3);
    gauges->AddLabel("SHIELD ")->SetFontSize(12);
    const Handle<UiBox> shields = gauges->AddRow();
    shields->SetGap(4);
    for (int i = 0; i < Ship::kMaxShields; ++i) mShields.push_back(AddGauge(*shields, 20, kGreen));
    gauges->AddLabel("SWARM ")->SetFontSize(12);
    mSwarm = AddGauge(*gauges, 116, kCyan);
    gauges->AddLabel("DASH ")->SetFontSize(12);
    mDash = AddGauge(*gauges, 116, kCyan);

    const Handle<UiBox> progress = world.Spawn<UiBox>(Anchor::Top);
    mWave = progress->AddLabel("");
    mBossHealth = AddGauge(*progress, 340, kPink);

    const Handle<UiBox> points = world.Spawn<UiBox>(Anchor::TopRight);
    points->SetGap(0);
    mScore = points->AddHeading("");
    mBest = points->AddLabel("");
    mBest->SetFontSize(12);

    mBanner = world.Spawn<UiBox>()->AddHeading("");
    mBanner->SetFontSize(52);
    world.Spawn<ControlsLabel>();
    UpdateActor(0);
}

void Hud::UpdateActor(float /*deltaTime*/)
{
    using std::to_string;
    const Handle<Ship> ship = mBattle->GetShip();
    for (int i = 0; const Handle<UiBar>& shield : mShields) shield->SetValue(ship && i++ < ship->GetShields() ? 1 : 0);
    ShowCharge(*mSwarm, ship ? ship->GetSwarmCharge() : 0);
    ShowCharge(*mDash, ship ? ship->GetDashCharge() : 0);

    const bool isLast = mBattle->GetWave() > Battle::kWaveCount;
    const std::string wave = isLast ? "THE STARWELL" : "WAVE " + to_string(mBattle->GetWave());
    mWave->SetText(isLast ? wave : wave + " / " + to_string(Battle::kWaveCount));
    mBanner->SetText(mBattle->IsBetweenWaves() ? wave : "");
    const Handle<Boss> boss = mBattle->GetBoss();
    mBossHealth->SetVisible(bool(boss));
    if (boss) mBossHealth->SetValue(boss->GetHealthShare());

    mScore->SetText(to_string(mBattle->GetScore()));
    mBest->SetText("×" + to_string(mBattle->GetMultiplier()) + "    BEST " +
                   to_string(GetWorld().GetSave().Get("best", 0)));
}

ControlsLabel::ControlsLabel(ActorInit& init) : UiLabel(init)
{
    SetAnchor(Anchor::Bottom);
    SetFontSize(13);
    SetColor(Color::FromHex(0xA9B8E0));
    UpdateActor(0);
}

void ControlsLabel::UpdateActor(float /*deltaTime*/)
{
    const Input& input = GetInput();
    const bool isGamepad = input.IsUsingGamepad();
    if (std::exchange(mShowsGamepad, isGamepad) == isGamepad) return;
    SetText("Move: " + input.GetPrompt("move") + "      Fire: " +
            (isGamepad ? input.GetPrompt("aim") : "Arrows or mouse") + "      Swarm: " + input.GetPrompt("swarm") +
            "      Dash: " + input.GetPrompt("dash") + "      Pause: " + input.GetPrompt("pause"));
}

}  // namespace shooter
