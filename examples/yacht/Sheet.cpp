#include "Sheet.h"

namespace yacht
{
namespace
{

constexpr Color kStripe = Color::FromHex(0x8A6A30, 0.07f);
constexpr Color kBand = Color::FromHex(0x1D5A70, 0.16f);

template <class Widget>
Handle<Widget> FitCell(Handle<Widget> widget)
{
    widget->SetWidth(76);
    widget->SetHeight(28);
    widget->SetAlign(TextAlign::Center);
    return widget;
}

}  // namespace

Sheet::Sheet(ActorInit& init, Handle<Match> match) : UiPanel(init, Anchor::Right), mMatch(match)
{
    SetGap(0);
    SetPadding(12);
    const auto addLabels = [this](UiText caption, Handle<UiLabel> Column::*label) {
        const Handle<UiBox> line = AddLine(std::move(caption), kBand);
        for (Column& column : mColumns) column.*label = FitCell(line->AddLabel(""));
    };
    addLabels("", &Column::name);
    for (const Row row : kRows)
    {
        AddRowLine(row);
        if (row == Sixes) addLabels(UiText::FromKey("bonus", {{"points", kBonus}}), &Column::bonus);
    }
    addLabels(UiText::FromKey("total"), &Column::total);

    for (const Side side : {You, Rival})
    {
        Column& column = mColumns[side];
        column.name->SetText(UiText::FromKey(side == You ? "you" : match->GetRivalKey()));
        column.name->SetFontSize(15);
        column.bonus->SetFontSize(15);
        column.total->SetFontSize(22);
        match->Watch([this, side] { Show(side); });
    }
}

Handle<UiBox> Sheet::AddLine(UiText caption, Color background)
{
    const Handle<UiBox> line = AddRow();
    line->SetSkin({.color = background, .radius = 5});
    line->SetPadding(2);
    line->SetGap(2);
    line->AddLabel("")->SetWidth(4);
    const Handle<UiLabel> label = line->AddLabel(std::move(caption));
    label->SetWidth(124);
    label->SetFontSize(16);
    label->SetAlign(TextAlign::Left);
    return line;
}

void Sheet::AddRowLine(Row row)
{
    const Handle<UiBox> line = AddLine(UiText::FromKey(kRowKeys[row]), row % 2 ? kStripe : Color::Transparent());
    for (Column& column : mColumns)
    {
        const Handle<UiBox> cell = line->AddRow();
        column.cells[row] = {FitCell(cell->AddButton("")), FitCell(cell->AddLabel(""))};
    }
    const Handle<UiButton> yours = mColumns[You].cells[row].preview;
    yours->SetName(kRowKeys[row]);
    yours->OnClick([this, row] { mMatch->Write(row); });
    mColumns[Rival].cells[row].preview->SetEnabled(false);
}

void Sheet::Show(Side side)
{
    const Card& card = mMatch->GetCard(side);
    const Faces& faces = mMatch->GetHand().GetFaces();
    const Column& column = mColumns[side];
    const bool isPlaying = mMatch->GetSide() == side && !mMatch->IsOver();
    for (const Row row : kRows)
    {
        const std::optional<int> written = card.points[row];
        const bool previews = isPlaying && mMatch->HasResult() && !written;
        const int points = previews ? Score(row, faces) : 0;
        const Cell& cell = column.cells[row];
        cell.preview->SetVisible(previews);
        cell.preview->SetText(points > 0 ? UiText::FromKey("preview", {{"points", points}}) : "0");
        cell.preview->SetColor(points > 0 ? Color::FromHex(0x0B6B4F) : kInk.WithAlpha(0.4f));
        cell.written->SetVisible(!previews);
        cell.written->SetText(written ? std::to_string(*written) : "");
        cell.written->SetColor(row == mMatch->GetLatestRow(side) ? kRed : kInk);
    }
    column.name->SetColor(isPlaying ? kRed : kInk);
    column.bonus->SetText(card.HasBonus() ? std::to_string(kBonus)
                                          : std::to_string(card.GetUpperTotal()) + " / " + std::to_string(kBonusGoal));
    column.total->SetText(std::to_string(card.GetTotal()));

    if (side == You && mMatch->CanWrite() && mMatch->GetRollsLeft() == 0)
        column.cells[ChooseRow(card, faces)].preview->Focus();
}

}  // namespace yacht
