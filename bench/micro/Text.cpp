// bench-text: TextComponent beside SFML's sf::Text, with the same font, strings and places, each drawn off screen at
// 1280 x 720. It prints the CPU time of a frame. SFML needs a display: xvfb-run -a ./run bench-text
//
// Mesa discards the drawing, which leaves the engine's own time. With GALLIUM_NOOP=false, Mesa's time to draw counts
// too.
#include "Timing.h"

#include <koro/Commons/Assets/Detail/Fonts/BuiltInFonts.h>
#include <koro/Koro.h>

#include <GL/gl.h>
#include <SFML/Graphics.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

using namespace koro;

namespace
{

constexpr int kWidth = 1280;
constexpr int kHeight = 720;
constexpr int kFontSize = 14;

enum class Words
{
    Score,
    JapaneseScore,
    Paragraph
};

struct Case
{
    const char* name;
    int count;
    Words words;
    bool changes;
    float outline = 0;
};

constexpr Case kCases[] = {{"1 label, changing", 1, Words::Score, true},
                           {"20 labels, changing", 20, Words::Score, true},
                           {"1,000 labels, changing", 1000, Words::Score, true},
                           {"1,000 Japanese labels, changing", 1000, Words::JapaneseScore, true},
                           {"1,000 outlined labels, changing", 1000, Words::Score, true, 2},
                           {"10,000 labels, changing", 10000, Words::Score, true},
                           {"20 labels, static", 20, Words::Score, false},
                           {"1,000 labels, static", 1000, Words::Score, false},
                           {"6,000-letter paragraph, changing", 1, Words::Paragraph, true},
                           {"6,000-letter paragraph, static", 1, Words::Paragraph, false}};

/// sf::Text cannot wrap, so it is given the line breaks that Koro has to find.
std::string MakeParagraph(char lineEnd)
{
    const char* words[] = {"the",     "keeper", "rolled",     "a",  "die,", "and",
                           "waited.", "Twelve", "travellers", "of", "Avon"};
    Random random(1);
    std::string text;
    for (int word = 1; text.size() < 6000; ++word)
        text.append(words[random.NextUint32() % std::size(words)]).push_back(word % 28 == 0 ? lineEnd : ' ');
    return text;
}

void WriteWords(const Case& one, const std::string& paragraph, int label, int frame, std::string& text)
{
    text = one.words == Words::Score ? "Score " : one.words == Words::JapaneseScore ? "合計スコア " : paragraph;
    text += std::to_string((std::int64_t{label} * 7919 + std::int64_t{frame} * 137) % 1000000);
}

/// From the window's top left.
Vector2 GetPlace(int label)
{
    return {static_cast<float>(label * 97 % (kWidth - 130)), static_cast<float>(label * 53 % (kHeight - 20))};
}

/// The least milliseconds of CPU time for a frame, over several rounds.
template <class DrawFrame>
double TimeFrames(DrawFrame drawFrame)
{
    int frame = 0;
    const auto runFrame = [&] {
        drawFrame(frame++);
        glFinish();
    };
    return GetLeast(Sample({.count = 6}, [&] { return TimeEachCpuMs(40, runFrame); }));
}

double TimeKoro(const Case& one)
{
    Game game({.width = kWidth, .height = kHeight, .headless = true, .samples = 1});
    std::vector<Handle<TextComponent>> labels;
    for (int i = 0; i < one.count; ++i)
    {
        const Handle<Actor> actor = game.GetWorld().Spawn<Actor>();
        actor->SetPosition({GetPlace(i).x, -GetPlace(i).y, 0});
        const Handle<TextComponent> label = labels.emplace_back(actor->AddComponent<TextComponent>("", kFontSize));
        label->SetAnchor(Anchor::TopLeft);
        label->SetAlign(TextAlign::Left);
        label->SetPivot({0, 0});
        label->SetOutline(one.outline);
        if (one.words == Words::Paragraph) label->SetWrapWidth(kWidth);
    }
    const std::string paragraph = MakeParagraph(' ');
    std::string text;
    return TimeFrames([&](int frame) {
        for (int i = 0; i < one.count && (one.changes || frame == 0); ++i)
        {
            WriteWords(one, paragraph, i, frame, text);
            labels[static_cast<std::size_t>(i)]->SetText(text);
        }
        game.Step();
        game.Draw();
    });
}

double TimeSfml(const Case& one)
{
    sf::RenderTexture target;
    sf::Font font;
    const std::string_view bytes = GetEmbeddedFontMedium();
    if (!target.create(kWidth, kHeight) || !font.loadFromMemory(bytes.data(), bytes.size()))
        throw Error("SFML could not start.");
    std::vector<sf::Text> labels;
    for (int i = 0; i < one.count; ++i)
    {
        sf::Text& label = labels.emplace_back("", font, kFontSize);
        label.setPosition(GetPlace(i).x, GetPlace(i).y);
        label.setLineSpacing(0.9f);  // as Koro's, so that as much is in view
        label.setOutlineThickness(one.outline);
    }
    const std::string paragraph = MakeParagraph('\n');
    std::string text;
    return TimeFrames([&](int frame) {
        for (int i = 0; i < one.count && (one.changes || frame == 0); ++i)
        {
            WriteWords(one, paragraph, i, frame, text);
            labels[static_cast<std::size_t>(i)].setString(sf::String::fromUtf8(text.begin(), text.end()));
        }
        target.clear();
        for (const sf::Text& label : labels) target.draw(label);
        target.display();
    });
}

}  // namespace

int main()
{
    setenv("GALLIUM_NOOP", "true", 0);
    setenv("GALLIUM_THREAD", "0", 0);
    if (!std::getenv("DISPLAY"))
    {
        fmt::print(stderr, "SFML needs a display. Run: xvfb-run -a ./run bench-text\n");
        return 1;
    }
    // A thread cannot have Koro's EGL context and SFML's GLX one at once, so Koro runs all of its cases first.
    std::vector<std::pair<Case, double>> koroTimes;
    for (const Case& one : kCases)
        if (IsWanted(one.name)) koroTimes.emplace_back(one, TimeKoro(one));

    const sf::Context context;  // keeps the display open, as Xvfb restarts when its last client leaves
    fmt::print("| Case | Koro (ms) | SFML (ms) | Times faster |\n|---|--:|--:|--:|\n");
    for (const auto& [one, koroMs] : koroTimes)
    {
        const double sfmlMs = TimeSfml(one);
        fmt::print("| {} | {:.4f} | {:.4f} | {:.1f} |\n", one.name, koroMs, sfmlMs, sfmlMs / koroMs);
    }
}
