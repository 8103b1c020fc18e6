#include "Driving.h"

#include <koro/Components/SpriteComponent.h>
#include <koro/Modules/Text/TextComponent.h>

using namespace koro;

namespace
{

Handle<UiImage> AddSquare(Handle<UiBox> box, int side)
{
    return box->AddImage(Texture::Create(Image(side, side, Color::White())));
}

std::size_t CountShownSprites(Handle<Actor> widget)
{
    std::size_t count = 0;
    for (const Handle<SpriteComponent>& sprite : widget->GetComponents<SpriteComponent>()) count += sprite->IsVisible();
    return count;
}

}  // namespace

TEST_CASE_METHOD(DrivenUi, "A widget that gets a new parent leaves its old layout, and joins a box")
{
    const Handle<UiBox> from = world.Spawn<UiBox>(Anchor::TopLeft), to = world.Spawn<UiBox>(Anchor::BottomRight);
    const Handle<UiImage> moved = AddSquare(from, 10);
    AddSquare(from, 20);
    AddSquare(to, 30);
    to->SetGap(5);
    world.Step();

    Handle<Actor>(moved)->SetParent(to);
    CHECK(moved->GetBox() == to);
    CHECK(from->GetRect().height == 20);
    CHECK(to->GetRect().height == 45);
    CHECK(moved->GetRect().y == to->GetRect().y + 35);

    from->Destroy();
    for (const Handle<Actor>& parent : {world.Spawn<Actor>(), Handle<Actor>()})
    {
        moved->SetParent(to);
        moved->SetParent(parent);
        world.Step();
        CHECK(!moved->GetBox());
        CHECK(to->GetRect().height == 30);
        CHECK(moved->GetRect() == Rect{635, 355, 10, 10});
    }

    const Handle<UiMenu> question = world.Spawn<UiMenu>("Sure?");
    question->SetParent(to);
    CHECK((question->IsModal() && to->GetRect().height == 30));
}

TEST_CASE_METHOD(DrivenUi, "A control that is moved, even by its own callback, keeps the focus and answers where it is")
{
    const Handle<UiPanel> left = world.Spawn<UiPanel>(Anchor::Left), right = world.Spawn<UiPanel>(Anchor::Right);
    const Handle<UiButton> button = left->AddButton("a");
    AddLogged(left, "b");
    button->OnClick([&] { button->SetParent(button->GetBox() == left ? right : left); });
    button->Focus();
    Tap(Key::Enter);
    CHECK((button->GetBox() == right && button->HasFocus()));
    Click(button);
    world.Step();
    CHECK((button->GetBox() == left && !button->IsHovered()));
    CHECK(Trace({Key::Up}) == "b");
}

TEST_CASE_METHOD(DrivenUi, "Boxes cannot be nested too deep by giving them parents")
{
    const Handle<UiBox> top = world.Spawn<UiBox>();
    Handle<UiBox> bottom = top;
    for (int depth = 0; depth < UiBox::kMaxDepth; ++depth) bottom = bottom->AddColumn();
    CHECK_THROWS_WITH(top->SetParent(world.Spawn<UiBox>()), Says("deep"));
    CHECK(!top->GetBox());
}

TEST_CASE_METHOD(DrivenUi, "A field tells of each change, and of Enter")
{
    const Handle<UiTextField> field = world.Spawn<UiBox>()->AddTextField();
    field->OnChange([&](const std::string& text) { log += "[" + text + "]"; });
    field->OnSubmit([&](const std::string& text) { log += text + "!"; });
    field->SetText("A");
    field->Focus();
    input.TypeText("da");
    world.Step();
    Tap(Key::Enter);
    CHECK(log == "[Ada]Ada!");
    CHECK(!field->HasFocus());
}

TEST_CASE_METHOD(DrivenUi, "In a field of Hebrew the text keeps to the right, and the arrows move as they point")
{
    const LogCapture missingLetters;
    const Handle<UiTextField> field = world.Spawn<UiBox>()->AddTextField();
    field->SetText("\u05D0\u05D1 12");
    const Rect rect = field->GetRect();
    Click({rect.x + rect.width - 2, rect.GetCenter().y});
    Chord(Key::LeftShift, Key::Left);
    CHECK(field->GetSelection() == "\u05D0");
    Tap(Key::Right);
    Tap(Key::Delete);
    CHECK(field->GetText() == "\u05D1 12");
    Tap(Key::End);
    Tap(Key::Right);
    input.TypeText(".");
    world.Step();
    CHECK(field->GetText() == "\u05D1 1.2");
}

TEST_CASE_METHOD(DrivenUi, "A panel that is not focusable leaves the keys to the game, as ClearFocus does")
{
    const Handle<UiPanel> panel = world.Spawn<UiPanel>();
    const Handle<UiToggle> toggle = panel->AddToggle("a");
    CHECK(Trace({Key::Down}) == "a");
    ui.ClearFocus();
    CHECK(Tap(Key::Space));
    panel->SetFocusable(false);
    CHECK(Tap(Key::Down));
    Click(toggle);
    CHECK((toggle->IsOn() && toggle->IsHovered() && !ui.GetFocus()));
}

TEST_CASE_METHOD(DrivenUi, "Least widths, scrolling, headings, pictures and themes take effect")
{
    const Handle<UiBox> box = world.Spawn<UiBox>();
    const Handle<UiImage> image = AddSquare(box, 10);
    image->SetTexture(Texture::Create(Image(20, 200, Color::White())));
    image->SetTint(Color::Red());
    box->SetOpacity(0.5f);
    box->SetMinWidth(90);
    box->SetHeight(50);
    box->SetScroll(1000);
    CHECK(box->GetRect().GetSize() == Vector2{90, 50});
    CHECK(box->GetScroll() == 150);
    CHECK(Color32(image->GetComponent<SpriteComponent>()->GetTint()) == Color32(Color::Red().WithAlpha(0.5f)));

    const Handle<UiLabel> heading = world.Spawn<UiPanel>()->AddHeading("a");
    ui.SetTheme(UiTheme::Light());
    world.PrepareFrame();
    const Handle<TextComponent> letters = heading->GetComponent<TextComponent>();
    CHECK(letters->GetStyle().size == ui.GetTheme().headingSize);
    CHECK(Color32(letters->GetColor()) == Color32(UiTheme::Light().text));
    heading->SetHeading(false);
    world.PrepareFrame();
    CHECK(letters->GetStyle().size == ui.GetTheme().fontSize);
}

TEST_CASE("A button is one sprite, and looks the same as the pieces that it is made of while its size changes")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    const Handle<UiButton> button = world.Spawn<UiButton>("");
    button->SetSkin({.color = Color::Blue().WithAlpha(0.8f),
                     .radius = GENERATE(0.0f, 7.0f, 50.0f),
                     .border = Color::White().WithAlpha(0.6f)});
    button->SetHeight(25);
    world.PrepareFrame();
    world.Step();
    button->SetWidth(44);
    const Image pieces = game.Screenshot();
    CHECK(CountShownSprites(button) > 8);

    // Its colours have lasted, so the border and the fill can be one picture.
    button->SetWidth(50);
    world.Step();
    button->SetWidth(44);
    const Image stretched = game.Screenshot();
    CHECK(CountShownSprites(button) <= 9);

    for (int step = 0; step < 10; ++step) world.Step();
    button->SetGrow(1);
    const Image whole = game.Screenshot();
    CHECK(CountShownSprites(button) == 1);
    int furthest = 0;
    for (const Image* other : {&pieces, &stretched})
        for (std::size_t i = 0; i < whole.GetPixels().size(); ++i)
        {
            const Color32 a = whole.GetPixels()[i], b = other->GetPixels()[i];
            furthest = std::max({furthest, std::abs(a.r - b.r), std::abs(a.b - b.b)});
        }
    CHECK(furthest <= 2);
}

TEST_CASE_METHOD(DrivenUi, "A button that is too long for one picture is three sprites")
{
    const Handle<UiButton> button = world.Spawn<UiButton>("");
    button->SetSkin({.color = Color::Blue(), .radius = 7, .border = Color::White()});
    button->SetWidth(900);
    world.PrepareFrame();
    CHECK(CountShownSprites(button) == 3);
}
