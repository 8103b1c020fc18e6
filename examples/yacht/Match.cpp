#include "Match.h"

namespace yacht
{

Match::Match(ActorInit& init, int rivalRolls) : Actor(init), mRivalRolls(rivalRolls) {}

void Match::Roll()
{
    if (CanRoll()) Throw();
}

void Match::ToggleHold(std::size_t die)
{
    if (CanHold()) Hold(mHand->GetHolds().flip(die));
}

void Match::Write(Row row)
{
    if (CanWrite() && !mCards[You].points[row]) EndTurn(row);
}

void Match::Throw()
{
    mIsBusy = true;
    --mRollsLeft;
    mHand->Roll();
    Tell();
}

void Match::Land()
{
    mIsBusy = false;
    for (const Row row : {Yacht, LargeStraight, FullHouse, FourOfAKind, SmallStraight})
    {
        if (mCards[mSide].points[row] || Score(row, mHand->GetFaces()) == 0) continue;
        CallOut(GetWorld(), kRowKeys[row]);
        GetAudio().Play("yacht/combination.ogg", {.pitch = row == Yacht ? 1.5f : 1});
        if (mSide == Rival) break;
        Celebrate(GetWorld(), row == Yacht ? 80 : 12);
        GetInput().Rumble(0.4f, 0.15f);
        break;
    }
    if (mSide == Rival) After(0.5f, [this] { PlayRival(); });
    Tell();
}

void Match::Hold(DiceSet holds)
{
    GetAudio().Play("yacht/hold.wav", {.pitch = 1 + 0.12f * float(holds.count())});
    mHand->SetHolds(holds);
    Tell();
}

void Match::PlayRival()
{
    const bool mayRoll = kRollsInTurn - mRollsLeft < mRivalRolls;
    const DiceSet holds = mayRoll ? ChooseHolds(mCards[Rival], mHand->GetFaces()) : DiceSet().set();
    if (holds.all()) return EndTurn(ChooseRow(mCards[Rival], mHand->GetFaces()));
    Hold(holds);
    After(0.35f, [this] { Throw(); });
}

void Match::EndTurn(Row row)
{
    Card& card = mCards[mSide];
    const bool hadBonus = card.HasBonus();
    card.points[row] = Score(row, mHand->GetFaces());
    mLatestRows[mSide] = row;
    GetAudio().Play("yacht/write.wav", {.pitch = card.points[row] == 0 ? 0.6f : 1});
    if (card.HasBonus() && !hadBonus) CallOut(GetWorld(), "bonus won");
    mIsBusy = true;
    After(0.4f, [this] { BeginTurn(); });
    Tell();
}

void Match::BeginTurn()
{
    if (mSide == Rival) ++mRound;
    mSide = mSide == You ? Rival : You;
    mRollsLeft = kRollsInTurn;
    mIsBusy = IsOver();
    mHand->SetHolds({});
    mHand->SetTint(mSide == You ? Color::White() : Color::FromHex(0xFFD890));
    if (mSide == Rival) return Throw();
    Tell();
}

void Match::Watch(const std::function<void()>& watcher)
{
    mWatchers.push_back(watcher);
    watcher();
}

void Match::Tell() const
{
    for (const std::function<void()>& watcher : mWatchers) watcher();
}

void Celebrate(World& world, int count)
{
    for (const Color color : {kGold, kRed, Color::White()})
        BurstParticles(world, {0, 0.1f, 0}, count,
                       {.lifetime = {0.8f, 1.6f},
                        .boxSize = {0.6f, 0, 0.2f},
                        .cone = Degrees(60),
                        .speed = {0.8f, 2},
                        .gravity = {0, -1, 0},
                        .drag = 2.5f,
                        .size = {0.018f, 0.018f, 0},
                        .color = color,
                        .spin = Degrees(400),
                        .texture = world.GetAssets().LoadTexture("yacht/face0.png")});
}

}  // namespace yacht
