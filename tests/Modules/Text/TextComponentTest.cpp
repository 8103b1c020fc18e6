#include "Support/Allocations.h"
#include "Support/FontFiles.h"
#include "Support/LogCapture.h"
#include "Support/Maths.h"
#include "Support/TempFolder.h"

#include <koro/Actors/World.h>
#include <koro/Modules/Text/TextComponent.h>
#include <koro/Modules/Text/TextSystem.h>

using namespace koro;

namespace
{

Handle<TextComponent> SpawnWords(World& world, std::string_view words, const TextStyle& style = {.size = 10})
{
    const Handle<TextComponent> text = world.Spawn<Actor>()->AddComponent<TextComponent>(words);
    text->SetStyle(style);
    return text;
}

/// The text with a bar wherever a line starts.
std::string MarkLines(const TextComponent& text)
{
    std::string marked;
    for (std::size_t i = 0; i < text.GetText().size(); ++i)
        marked += (i > 0 && text.GetCaret(i).y > text.GetCaret(i - 1).y ? "|" : "") + text.GetText().substr(i, 1);
    return marked;
}

}  // namespace

TEST_CASE("Text is measured with kerning, by its widest line")
{
    World world;
    const auto measure = [&](std::string_view text) {
        return world.GetSystem<TextSystem>().Measure(text, {.size = 100});
    };
    CHECK(Near(measure("合計"), Vector2{200, 130}, 0.01f));
    CHECK(Near(measure(""), Vector2{0, 130}, 0.01f));
    CHECK(Near(measure("合\r\n合計\r合\n"), Vector2{200, 520}, 0.01f));
    CHECK(measure("AV").x < measure("A").x + measure("V").x - 3);
    CHECK(measure("a\tb").x == Approx(measure("i\tb").x));
    // A letter and its accent, as macOS spells file names, take the room of the one character.
    CHECK(measure("Te\u0301 か\u3099\uFE0F").x == Approx(measure("Té が").x));
    CHECK(measure("\uFEFFa\u200B").x == Approx(measure("a").x));
}

TEST_CASE("Lines break between words, and by the Japanese rules")
{
    World world;
    const std::pair<std::string, float> cases[] = {{"one two |three", 50},
                                                   {"well-|known", 40},
                                                   {"0 |0000000000000000000000000", 165},
                                                   {"0000000000000000000 |000", 140},
                                                   {"000|000|0", 20},
                                                   {"あ|い", 1},
                                                   {"あいう|えお", 30},
                                                   {"あい|う。え", 30},
                                                   {"あい|「う」", 30},
                                                   {"あい|うって", 30},
                                                   {"あい|カード", 30},
                                                   {"あ|い？」|う", 30},
                                                   {"あいう   |え", 30},
                                                   {"あ\n|\n|い", 30},
                                                   {"あ|12.5", 30},
                                                   {"あ|$(12)", 32},
                                                   {"あ|い%", 21},
                                                   {"あ|い…", 21},
                                                   {"あ|a !", 18},
                                                   {"00\u200B|00", 20},
                                                   {"あ|a\u00A0bc", 28}};
    for (const auto& [expected, width] : cases)
    {
        std::string words = expected;
        std::erase(words, '|');
        CHECK(MarkLines(*SpawnWords(world, words, {.size = 10, .wrapWidth = width})) == expected);
    }
}

TEST_CASE("Random texts keep within their wrap width, and each caret is found again")
{
    World world;
    Random random(7);
    const char* pieces[] = {"a",  "VA", "word", " ",  "  ",      "\n", "\r\n", "\t",
                            "漢", "っ", "。",   "「", "e\u0301", "-",  "7"};
    for (int round = 0; round < 200; ++round)
    {
        std::string words;
        for (int i = random.Int(0, 40); i > 0; --i) words += pieces[random.NextUint32() % std::size(pieces)];
        const TextStyle style{.size = 10, .align = TextAlign(round % 3), .wrapWidth = random.Float(11, 90)};
        const Handle<TextComponent> text = SpawnWords(world, words, style);
        bool isRight = text->GetSize().x <= style.wrapWidth + 0.01f;
        for (std::size_t offset = 0; offset < words.size(); offset = text->StepOffset(offset, 1))
            isRight = isRight && text->FindOffset(text->GetCaret(offset).GetCenter()) == offset &&
                      text->StepOffset(text->StepOffset(offset, 1), -1) == offset;
        isRight = isRight && text->FindOffset({-1e9f, -1e9f}) == 0 && text->FindOffset({1e9f, 1e9f}) == words.size();

        // Wrapped at its own width, a text stays as it is.
        text->SetWrapWidth(0);
        const int lines = text->GetLineCount();
        text->SetWrapWidth(text->GetSize().x);
        if (!isRight || text->GetLineCount() != lines) FAIL(words << " at " << style.wrapWidth);
    }
}

TEST_CASE("Alignment places lines in the box, and the box at the actor")
{
    World world;
    const Handle<TextComponent> text = SpawnWords(world, "合計\n合");
    text->SetAnchor(Anchor::TopLeft);
    text->GetOwner().SetPosition({100, -50, 0});
    text->GetOwner().SetScale(2);
    for (const int side : {0, 1, 2})
    {
        text->SetAlign(TextAlign(side));
        CHECK(Near(text->GetCaret(8).GetPosition(), Vector2{5.0f * float(side), 13}, 0.01f));
        CHECK(Near(text->BoxToPixel({}), Vector2{100 - 20.0f * float(side), 24}, 0.01f));
    }
    text->SetPivot({0, 0});
    text->SetAlign(TextAlign::Center);
    CHECK(Near(text->PixelToBox({110, 60}).value_or(Vector2{}), Vector2{5, 5}, 0.01f));
    CHECK((text->ContainsPixel({139, 101}) && !text->ContainsPixel({141, 60})));
}

TEST_CASE("A letter comes from the first font that has it, and one that none has is logged once")
{
    const TempFolder folder;
    const LogCapture log;
    World world(folder.GetPath());
    folder.Write("Own.TTF", MakeSquareFont(U"A", 2000));
    folder.Write("予備.ttf", MakeSquareFont(U"AЖ\U0001F3B2", 3000));
    const FontRef own = world.GetAssets().LoadFont("Own.TTF");
    const Handle<TextComponent> text = SpawnWords(world, "AЖ合Ж", {.font = own, .size = 10});
    CHECK(text->GetCaret(1).x == Approx(20));
    text->SetText("AЖ合\U0001F3B2");
    world.PrepareFrame();
    CHECK((log.messages.size() == 2 && log.Count("\"Ж\" (U+0416)") == 1 && log.Count("U+1F3B2") == 1));

    world.GetSystem<TextSystem>().AddFallbackFont(world.GetAssets().LoadFont("予備.ttf"));
    CHECK(text->GetSize().x == Approx(20 + 30 + 10 + 30));
    *own = Font(folder.Write("Own.TTF", MakeSquareFont(U"A", 4000)));  // as hot reload does
    CHECK(text->GetSize().x == Approx(110));
    text->SetFont(nullptr);
    CHECK(text->GetSize().x < 80);
    world.GetSystem<TextSystem>().SetDefaultFont(own);
    CHECK(text->GetSize().x == Approx(110));
    CHECK((Font::GetBold()->HasGlyph(U'合') && !own->HasGlyph(U'合')));
}

TEST_CASE("A World keeps the bold font from one text to the next")
{
    std::weak_ptr<Font> bold;
    {
        World world;
        const Handle<TextComponent> text = SpawnWords(world, "Yacht!");
        text->SetFont(Font::GetBold());
        bold = Font::GetBold();
        text->GetOwner().Destroy();
        world.Step();
        CHECK_FALSE(bold.expired());
    }
    CHECK(bold.expired());
}

TEST_CASE("A log sink may show what layout logs, such as a missing letter")
{
    World world;
    std::string console;
    const LogCapture restoresSink;
    SetLogSink([&](LogLevel, std::string_view message) {
        console += SpawnWords(world, "Warning")->GetLineCount() == 1 ? message : "";
    });
    const Handle<TextComponent> text = SpawnWords(world, "合\n\u05D0\n計");
    world.PrepareFrame();
    CHECK(text->GetLineCount() == 3);
    CHECK_THAT(console, Says("no font has"));
}

TEST_CASE("A damaged font and bad values are refused with their cause, and the text stays")
{
    const TempFolder folder;
    const std::string font = MakeSquareFont(U"A");
    const std::pair<std::string, const char*> files[] = {{font.substr(0, font.size() - 9), "cut short"},
                                                         {"OTTO", "cut short"},
                                                         {font.substr(0, 124) + std::string(400, '\0'), "damaged"},
                                                         {"<html>404</html>", "not a TrueType"},
                                                         {"PK\3\4....", "zip"}};
    for (const auto& [bytes, cause] : files)
        CHECK_THROWS_WITH(Font(folder.Write("bad.ttf", bytes)), Says("bad.ttf") && Says(cause));

    World world;
    const Handle<TextComponent> text = SpawnWords(world, "kept");
    CHECK_THROWS_WITH(text->SetText("caf\xE9!"), Says("UTF-8") && Says("0xE9 at offset 3, after \"caf\""));
    for (const char* bytes : {"\xE5\x90", "\xC0\xAF", "\xED\xA0\x80", "\xF5\x80\x80\x80", "\x8D\x87\x8Cv"})
        CHECK_THROWS_WITH(text->GetOwner().AddComponent<TextComponent>(bytes), Says("UTF-8"));
    CHECK_THROWS_WITH(text->SetText(std::string(TextSystem::kMaxTextBytes + 1, 'a')), Says("limit"));
    for (const float bad : {-1.0f, NAN, INFINITY})
    {
        CHECK_THROWS_WITH(text->SetFontSize(bad), Says("font size"));
        CHECK_THROWS_WITH(text->SetWrapWidth(bad), Says("wrap width"));
        CHECK_THROWS_WITH(text->SetLineSpacing(bad), Says("line spacing"));
        CHECK_THROWS_WITH(text->SetOutline(bad), Says("outline"));
    }
    world.PrepareFrame();
    CHECK((text->GetText() == "kept" && text->GetStyle() == TextStyle{.size = 10}));
}

TEST_CASE("Changing a score allocates nothing")
{
    World world;
    const Handle<TextComponent> score = SpawnWords(world, "");
    std::string words = "合計 Total score so far: 0";
    std::size_t before = 0;
    for (int frame = 0; frame < 20; ++frame)
    {
        if (frame == 1) before = CountAllocations();
        words.back() = static_cast<char>('0' + frame % 10);
        score->SetText(words);
        world.Step();
        world.PrepareFrame();
    }
    const std::size_t made = CountAllocations() - before;
    CHECK(made == 0);
}

TEST_CASE("A text gives back what it was set to")
{
    World world;
    const Handle<TextComponent> text = SpawnWords(world, "合計", {.size = 10, .wrapWidth = 50});
    text->SetAnchor(Anchor::Bottom);
    text->SetClipRect(Rect{1, 2, 3, 4});
    text->SetColor(Color::Red());
    text->SetDrawOrder(7);
    text->SetPivot({0, 1});
    text->SetSpace(TextSpace::Billboard);
    CHECK((text->GetAnchor() == Anchor::Bottom && text->GetClipRect() == Rect{1, 2, 3, 4}));
    CHECK((text->GetColor() == Color::Red() && text->GetDrawOrder() == 7));
    CHECK((text->GetPivot() == Vector2{0, 1} && text->GetSpace() == TextSpace::Billboard));
    CHECK(Near(text->GetBoxSize(), Vector2{50, 13}, 0.01f));
    CHECK((!text->IsRightToLeft() && text->StepSideways(0, 1) == 3));

    TextSystem& texts = world.GetSystem<TextSystem>();
    CHECK(!texts.GetDefaultFont());
    texts.SetDefaultFont(Font::GetRegular());
    CHECK(texts.GetDefaultFont() == Font::GetRegular());
}
