#include <koro/Modules/Saves/Detail/SaveFormat.h>

#include <koro/Commons/Core/Detail/Utf8.h>
#include <koro/Commons/Core/Error.h>

#include <fmt/compile.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace koro
{
namespace
{

using detail::DataValue;
using Json = nlohmann::json;
using SaveKind = DataValue::Kind;

constexpr const char* kSaveFormatName = "koro-save";
constexpr int kSaveVersion = 1;
constexpr std::size_t kDeepestSave = 64;

/// Builds values as the parser meets them, and hands over each of the "values" at once: a tree of the whole file would
/// take as long again. The parser chose the names of the functions.
class SaveReader final : public Json::json_sax_t
{
public:
    /// With no function, no member is special.
    explicit SaveReader(const std::function<void(std::string&&, DataValue&&)>& onValue) : mOnValue(onValue) {}

    /// The whole file, with its "values" left empty.
    DataValue& GetRoot() { return mItems.front(); }

    bool null() override { return Add(DataValue()); }
    bool boolean(bool value) override { return Add(detail::ToDataValue(value)); }
    bool number_integer(std::int64_t value) override { return Add(detail::ToDataValue(value)); }
    bool number_unsigned(std::uint64_t value) override { return Add(detail::ToDataValue(value)); }
    bool number_float(double value, const std::string& /*digits*/) override { return Add(SaveKind::Double, value); }
    bool string(std::string& value) override { return Add(std::string_view(value)); }
    bool key(std::string& name) override { return string(name); }
    bool binary(Json::binary_t& /*bytes*/) override { return false; }
    bool start_array(std::size_t /*count*/) override { return Open(SaveKind::List); }
    bool start_object(std::size_t /*count*/) override { return Open(SaveKind::Object); }
    bool end_array() override { return Close(); }
    bool end_object() override { return Close(); }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override
    {
        // It quotes what it last read, which need not be UTF-8.
        std::string_view message = error.what();
        message = message.substr(message.find(']') + 2, 200);
        throw Error(fmt::format("it is damaged ({})", message.substr(0, FindInvalidUtf8(message))));
    }

private:
    struct Level
    {
        SaveKind kind;
        std::size_t firstItem;
        bool isValues;
    };

    bool Open(SaveKind kind)
    {
        if (mLevels.size() == kDeepestSave) throw Error(fmt::format("it is nested more than {} deep", kDeepestSave));
        const bool isMember = mOnValue && mLevels.size() == 1 && mLevels[0].kind == SaveKind::Object;
        mLevels.push_back(
            {kind, mItems.size(), isMember && kind == SaveKind::Object && mItems.back().text == "values"});
        return true;
    }

    bool Close()
    {
        const auto first = mItems.begin() + static_cast<std::ptrdiff_t>(mLevels.back().firstItem);
        DataValue value(mLevels.back().kind);
        value.items.assign(std::make_move_iterator(first), std::make_move_iterator(mItems.end()));
        mItems.erase(first, mItems.end());
        mLevels.pop_back();
        return Add(std::move(value));
    }

    /// Takes the arguments of a DataValue, which is made in its place.
    template <class... Arguments>
    bool Add(Arguments&&... arguments)
    {
        mItems.emplace_back(std::forward<Arguments>(arguments)...);
        if (mLevels.empty() || !mLevels.back().isValues || mItems.size() < mLevels.back().firstItem + 2) return true;
        mOnValue(std::move(mItems[mItems.size() - 2].text), std::move(mItems.back()));
        mItems.resize(mItems.size() - 2);
        return true;
    }

    const std::function<void(std::string&&, DataValue&&)>& mOnValue;
    /// The lists and objects that are still open, and the items of them all.
    std::vector<Level> mLevels;
    std::vector<DataValue> mItems;
};

/// A null if there is none.
const DataValue& FindSaveMember(const DataValue& object, std::string_view name)
{
    static const DataValue* const none = new DataValue;  // saves are written after statics have ended
    const DataValue* member = object.FindMember(name);
    return member ? *member : *none;
}

void CheckSaveFormat(const DataValue& root)
{
    const DataValue& version = FindSaveMember(root, "version");
    if (FindSaveMember(root, "format").text != kSaveFormatName || version.kind == SaveKind::Bool || version.number < 1)
        throw Error(fmt::format(R"(it lacks "format": "{}" or a "version")", kSaveFormatName));
    if (version.number > kSaveVersion)
        throw Error(fmt::format("a newer version of the game wrote it (format {}; this one reads {})", version.number,
                                kSaveVersion));
    if (FindSaveMember(root, "values").kind != SaveKind::Object) throw Error(R"(it has no "values" object)");
}

StandInRecord ReadStandInRecord(const DataValue& object)
{
    StandInRecord record;
    for (const DataValue& key : FindSaveMember(object, "changed").items) record.changed.insert(key.text);
    record.clearsFirst = FindSaveMember(object, "cleared").number != 0;
    record.isBlind = FindSaveMember(object, "blind").number != 0;
    return record;
}

void AppendQuoted(std::string& out, std::string_view text)
{
    if (std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }))
        out.append(1, '"').append(text).append(1, '"');
    else
        out += Json(text).dump();
}

/// In the fewest digits that give the same number back: 0.1f is 0.1, and not 0.10000000149011612.
template <class Number>
void AppendFraction(std::string& out, Number number)
{
    char digits[32];
    char* end = fmt::format_to(digits, FMT_COMPILE("{}"), number);
    out.append(digits, end);
    if (std::none_of(digits, end, [](char c) { return c == '.' || c == 'e'; })) out += ".0";
}

void AppendSaveValue(std::string& out, const DataValue& value)
{
    switch (value.kind)
    {
    case SaveKind::Null: out += "null"; return;
    case SaveKind::Bool: out += value.number != 0 ? "true" : "false"; return;
    case SaveKind::Whole:
        out.append(value.number < 0 ? "-" : "").append(fmt::format_int(value.magnitude).c_str());
        return;
    case SaveKind::Float: AppendFraction(out, static_cast<float>(value.number)); return;
    case SaveKind::Double: AppendFraction(out, value.number); return;
    case SaveKind::Text: AppendQuoted(out, value.text); return;
    case SaveKind::Floats:
        for (std::size_t i = 0; i < value.floatCount; ++i) AppendFraction(out += i == 0 ? "[" : ", ", value.floats[i]);
        out += ']';
        return;
    case SaveKind::List:
    case SaveKind::Object: break;
    }
    const bool isList = value.kind == SaveKind::List;
    out += isList ? '[' : '{';
    for (std::size_t i = 0; i < value.items.size(); ++i)
    {
        if (i > 0) out += !isList && i % 2 == 1 ? ": " : ", ";
        AppendSaveValue(out, value.items[i]);
    }
    out += isList ? ']' : '}';
}

void CheckIsUtf8(std::string_view text)
{
    if (!text.empty() && FindInvalidUtf8(text) != text.npos)
        throw Error("it has text that is " + DescribeInvalidUtf8(text));
}

DataValue ParseTree(std::string_view text, const std::function<void(std::string&&, DataValue&&)>& onValue)
{
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) throw Error("it was saved as UTF-16, not UTF-8");
    SaveReader reader(onValue);
    const bool allowsComments = !onValue;
    Json::sax_parse(text, &reader, Json::input_format_t::json, true, allowsComments);
    return std::move(reader.GetRoot());
}

void CheckIsSavableAt(const DataValue& value, std::size_t depth)
{
    if (!std::isfinite(value.number) || !IsFinite(std::bit_cast<Vector4>(value.floats)))
        throw Error("it has a NaN or an infinity in it. Look for a division by zero");
    const bool nests = value.kind == SaveKind::List || value.kind == SaveKind::Object || value.kind == SaveKind::Floats;
    if (nests && depth == kDeepestSave) throw Error(fmt::format("it is nested more than {} deep", kDeepestSave - 2));
    CheckIsUtf8(value.text);
    for (const DataValue& item : value.items) CheckIsSavableAt(item, depth + 1);
}

}  // namespace

DataValue ParseJson(std::string_view text)
{
    return ParseTree(text, {});
}

SaveHeader ParseSave(std::string_view text, const std::function<void(std::string&&, DataValue&&)>& onValue)
{
    if (text.empty()) return {};
    const DataValue root = ParseTree(text, onValue);
    CheckSaveFormat(root);

    SaveHeader header;
    for (std::size_t i = 0; i < root.items.size(); i += 2)
    {
        const std::string& name = root.items[i].text;
        if (name == "standIn" && root.items[i + 1].kind == SaveKind::Object)
            header.standIn = ReadStandInRecord(root.items[i + 1]);
        else if (name != "format" && name != "version" && name != "values")
        {
            AppendSaveMember(header.otherMembers += "  ", name, root.items[i + 1]);
            header.otherMembers += ",\n";
        }
    }
    return header;
}

SaveEntries ParseSaveValues(std::string_view text)
{
    SaveEntries entries;
    ParseSave(text, [&entries](std::string&& key, DataValue&& value) {
        entries.FindOrAdd(key).item.value = std::make_shared<const DataValue>(std::move(value));
    });
    return entries;
}

void CheckIsSavable(std::string_view key, const DataValue& value)
{
    CheckIsUtf8(key);
    CheckIsSavableAt(value, 2);  // within the file's own object and its "values"
}

void AppendSaveMember(std::string& out, std::string_view key, const DataValue& value)
{
    AppendQuoted(out, key);
    AppendSaveValue(out += ": ", value);
}

std::string StartSaveText(const std::string& otherMembers, const StandInRecord* standIn)
{
    std::string text =
        fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {},\n{}", kSaveFormatName, kSaveVersion, otherMembers);
    if (standIn)
    {
        text += fmt::format(R"(  "standIn": {{"blind": {}, "cleared": {}, )", standIn->isBlind, standIn->clearsFirst);
        AppendSaveMember(
            text, "changed",
            detail::ToDataValue(std::vector<std::string>(standIn->changed.begin(), standIn->changed.end())));
        text += "},\n";
    }
    return text += "  \"values\": {";
}

}  // namespace koro
