// Structs, maps and actors in saves and in a game's own JSON files.
#include "Sitting.h"

#include "Support/Maths.h"

#include <map>
#include <unordered_map>

using namespace koro;

namespace
{

enum class Mood
{
    Calm,
    Angry
};

struct PackItem
{
    void ListFields(FieldList& fields)
    {
        fields.Add("kind", kind);
        fields.Add("count", count);
    }
    bool operator==(const PackItem&) const = default;

    std::string kind;
    int count = 1;
};

struct HeroSheet
{
    void ListFields(FieldList& fields)
    {
        fields.Add("name", name);
        fields.Add("hp", hp);
        fields.Add("facing", facing);
        fields.Add("mood", mood, {"calm", "angry"});
        fields.Add("pack", pack);
        fields.Add("scores", scores);
        fields.Add("pet", pet);
        fields.Add("slots", slots);
        fields.Add("tint", tint);
    }
    bool operator==(const HeroSheet&) const = default;

    std::string name = "nobody";
    int hp = 3;
    Angle facing{};
    Mood mood = Mood::Calm;
    std::vector<PackItem> pack{};
    std::unordered_map<int, float> scores{};
    std::optional<PackItem> pet{};
    std::array<int, 2> slots{};
    Color tint{};
};

const HeroSheet kAda{"Ada", 7,      Degrees(90),    Mood::Angry, {{"鍵", 2}}, {{12, 3.0f}, {-1, 0.5f}},
                     {},    {1, 2}, Color::Orange()};

struct Nest
{
    void ListFields(FieldList& fields) { fields.Add("in", inner); }

    std::vector<Nest> inner;
};

struct Wanderer : Actor
{
    using Actor::Actor;

    void ListFields(FieldList& fields) override
    {
        fields.Add("gold", gold);
        fields.Add("place", GetPosition(), [this](Vector3 place) { Teleport(place); });
    }

    int gold = 0;
};

}  // namespace

TEST_CASE("A struct is saved by its fields, as its fixture has it")
{
    TempFolder written, stored;
    Sitting(written)->Set("hero", kAda);
    const std::string fixture = ReadFixture("version-1-fields.json");
    CHECK(ReadTextFile(written / "save.json") == fixture);
    stored.Write("save.json", fixture);
    CHECK(Sitting(stored)->Get<HeroSheet>("hero") == kAda);
}

TEST_CASE("A field that a save lacks keeps its default, and one that the struct lacks is not lost")
{
    TempFolder folder;
    folder.Write(
        "save.json",
        WrapValues(R"("item": {"kind": "sword", "edge": 5}, "bag": {"a": 1, "b": 2}, "chest": {"top": {"rust": 7}})"));
    {
        Sitting sitting(folder);
        CHECK(sitting->Get("item", PackItem{"", 9}) == PackItem{"sword", 9});
        sitting->Set("item", PackItem{"axe", 1});
        sitting->Set("chest", std::map<std::string, PackItem>{{"top", {"nail"}}});
        sitting->Set("bag", std::map<std::string, int>{{"a", 3}});
    }
    Sitting sitting(folder);
    CHECK_THAT(ReadTextFile(folder / "save.json"), Says(R"("edge": 5)") && Says("axe") && Says(R"("rust": 7)"));
    CHECK(sitting->Get<std::map<std::string, int>>("bag") == std::map<std::string, int>{{"a", 3}});
    CHECK_THROWS_WITH(sitting->Get<int>("item"), Says("an object"));
    CHECK_THROWS_WITH((sitting->Get<std::map<int, int>>("bag")), Says(R"(at "a")") && Says("whole number"));
}

TEST_CASE("An actor is saved and read back through its setters")
{
    World world;
    const Handle<Wanderer> first = world.Spawn<Wanderer>(), second = world.Spawn<Wanderer>();
    first->gold = 12;
    first->SetPosition({1, 2, 3});
    CHECK_FALSE(world.GetSave().Read("hero", *second));
    world.GetSave().Set("hero", *first);
    CHECK(world.GetSave().Read("hero", *second));
    CHECK(second->gold == 12);
    CHECK(second->GetPosition() == Vector3{1, 2, 3});
}

TEST_CASE("Whatever depth a save takes, it can open again")
{
    TempFolder folder;
    Nest nest;
    int depth = 0;
    try
    {
        for (Sitting sitting(folder); depth < 100; ++depth)
        {
            sitting->Set("nest", nest);
            nest = Nest{{nest}};
        }
    }
    catch (const Error& error)
    {
        CHECK_THAT(error.what(), Says("nested"));
    }
    CHECK((depth > 20 && depth < 100));
    CHECK(Sitting(folder)->GetProblem().empty());
    CHECK(Sitting(folder)->Has("nest"));
}

TEST_CASE("A game's JSON file fills a struct, as people write it")
{
    TempFolder folder;
    World world(folder.GetPath());
    folder.Write("敵 list.json",
                 "\xEF\xBB\xBF{\r\n // the boss\r\n \"boss\": {\"hp\": 10, \"tint\": \"#FF0000\", \"mood\": 1},\r\n"
                 "\"rat\": {\"tint\": [0, 1, 0], \"pet\": {\"kind\": \"flea\"}}}");
    const auto sheets = world.GetAssets().LoadData<std::map<std::string, HeroSheet>>("敵 list.json");
    CHECK(sheets->at("boss") == HeroSheet{.hp = 10, .mood = Mood::Angry, .tint = Color::Red()});
    CHECK(sheets->at("rat") == HeroSheet{.pet = PackItem{"flea"}, .tint = Color::Green()});
    CHECK(world.GetAssets().LoadData<std::map<std::string, HeroSheet>>("敵 list.json") == sheets);
}

TEST_CASE("A slip in a JSON file names the file, the place and the nearest field")
{
    using Slip = std::pair<std::string, std::string>;
    const auto [text, words] =
        GENERATE(Slip{R"({"pack": [{}, {"cuont": 1}]})",
                      R"(at "pack", at item 2, no field is called "cuont". The nearest is "count")"},
                 Slip{R"({"hp": "ten"})", R"(at "hp", it holds the string "ten" where a whole number)"},
                 Slip{R"({"mood": "sad"})", R"(one of "calm", "angry")"}, Slip{R"({"mood": 2})", "from 0 to 1"},
                 Slip{R"({"slots": [1]})", "a list of 2"}, Slip{"{\n\"hp\": 1,}", "line 2"}, Slip{"[]", "an object"},
                 Slip{std::string(100, '['), "nested"});
    TempFolder folder;
    folder.Write("hero.json", text);
    CHECK_THROWS_WITH(Assets(folder.GetPath()).LoadData<HeroSheet>("hero.json"), Says("hero.json") && Says(words));
}

TEST_CASE("A struct in a list keeps the members that it does not list, wherever it moves")
{
    struct Flag
    {
        void ListFields(FieldList& fields)
        {
            fields.Add("place", place);
            fields.Add("height", height);
            fields.Add("items", items);
            fields.Add("isNew", isNew);  // which the save lacks
        }
        Vector2 place;
        float height = 0;
        std::vector<PackItem> items;
        bool isNew = false;
    };
    struct Rune
    {
        void ListFields(FieldList& fields) { fields.Add("rune", rune); }
        int rune = 0;
    };
    struct Later : Rune
    {
        void ListFields(FieldList& fields)
        {
            Rune::ListFields(fields);
            fields.Add("items", items);
        }
        std::vector<Rune> items;
    };
    SaveSlot save(SaveContents{"old", WrapValues(R"("pack": [{"kind": "sword", "count": 1, "rune": 1},
        {"count": 2, "kind": "key", "rune": 2}, {"kind": "sword", "count": 1, "rune": 3},
        {"kind": "map", "count": 1, "rune": 4}],
        "flags": [{"place": [0.1, 2], "height": 0.3, "items": [], "rune": 5},
                  {"place": [0.1, 2], "height": 0.7, "items": [{"count": 3, "rune": 6}], "rune": 7}])")});
    const auto getRunes = [&](const char* key) {
        std::vector<int> runes;
        for (const Later& item : save.Get<std::vector<Later>>(key)) runes.push_back(item.rune);
        return runes;
    };

    auto pack = save.Get<std::vector<PackItem>>("pack");
    save.Set("pack", pack);
    CHECK(getRunes("pack") == std::vector{1, 2, 3, 4});
    save.Set("pack", std::vector{pack[3], PackItem{"torch"}, pack[0], pack[2], pack[0]});
    CHECK(getRunes("pack") == std::vector{4, 0, 1, 3, 0});
    // What takes an item's place does not inherit from it.
    save.Set("pack", std::vector{PackItem{"shield"}, PackItem{"torch"}, pack[0], pack[2], pack[0]});
    CHECK(getRunes("pack") == std::vector{0, 0, 1, 3, 0});

    const auto flags = save.Get<std::vector<Flag>>("flags");
    save.Set("flags", std::vector{flags[1], flags[0]});
    const auto later = save.Get<std::vector<Later>>("flags");
    CHECK(getRunes("flags") == std::vector{7, 5});
    CHECK(later.at(0).items.at(0).rune == 6);
}
