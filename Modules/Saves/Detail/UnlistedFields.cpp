#include <koro/Modules/Saves/Detail/UnlistedFields.h>

#include <koro/Commons/Assets/Detail/DataConversion.h>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <memory>
#include <unordered_map>

namespace koro
{
namespace
{

using detail::DataValue;

/// What this version of the game knows of a type, as learnt from values of it.
class ListedShape
{
public:
    void Learn(const DataValue& value)
    {
        mIsStruct = mIsStruct || value.origin == DataValue::Origin::Fields;
        mIsFloat = mIsFloat || value.kind == DataValue::Kind::Float;
        if (value.kind == DataValue::Kind::Floats) FindOrAddPart("").mIsFloat = true;
        VisitParts(value, [this](const std::string& name, const DataValue& part) { FindOrAddPart(name).Learn(part); });
    }

    /// Notes which of the listed fields the save has, and returns whether it has any others.
    bool Survey(const DataValue& saved)
    {
        mIsSaved = true;
        bool hasUnlisted = false;
        VisitParts(saved, [&](const std::string& name, const DataValue& part) {
            const auto known = mParts.find(name);
            hasUnlisted |= known == mParts.end() ? mIsStruct : known->second->Survey(part);
        });
        return hasUnlisted;
    }

    /// The same text for two values if they agree in all that is both listed and saved.
    std::string Describe(const DataValue& value) const
    {
        if (value.kind == DataValue::Kind::Floats) return Describe(detail::UnpackDataFloats(value));
        // A float comes back from a file as the double that is nearest to its digits.
        if (value.IsNumber() && mIsFloat) return fmt::format("{}", static_cast<float>(value.number));
        if (value.kind == DataValue::Kind::Whole) return detail::FormatDataKey(value);
        if (value.kind == DataValue::Kind::Text) return fmt::format("{}'{}", value.text.size(), value.text);
        if (value.kind == DataValue::Kind::Null) return "null";
        if (value.kind != DataValue::Kind::List && value.kind != DataValue::Kind::Object)
            return fmt::format("{}", value.number);

        const bool isList = value.kind == DataValue::Kind::List;
        std::vector<std::string> parts;
        for (std::size_t i = 0; i < value.items.size(); i += isList ? 1 : 2)
        {
            const auto known = mParts.find(mIsStruct && !isList ? value.items[i].text : "");
            if (mIsStruct && (known == mParts.end() || !known->second->mIsSaved)) continue;
            parts.push_back(known == mParts.end() ? "?" : known->second->Describe(value.items[isList ? i : i + 1]));
            if (!isList) parts.back().insert(0, Describe(value.items[i]));
        }
        if (!isList) std::sort(parts.begin(), parts.end());
        return fmt::format("[{}]", fmt::join(parts, ","));
    }

private:
    /// A struct's parts go by their names. Those of a list or a map are all of one type, and go by "".
    template <class Visit>
    void VisitParts(const DataValue& value, Visit visit) const
    {
        const std::string any;
        if (value.kind == DataValue::Kind::List)
            for (const DataValue& item : value.items) visit(any, item);
        for (std::size_t i = 0; value.kind == DataValue::Kind::Object && i < value.items.size(); i += 2)
            visit(mIsStruct ? value.items[i].text : any, value.items[i + 1]);
    }

    ListedShape& FindOrAddPart(const std::string& name)
    {
        std::unique_ptr<ListedShape>& part = mParts[name];
        if (!part) part = std::make_unique<ListedShape>();
        return *part;
    }

    std::map<std::string, std::unique_ptr<ListedShape>> mParts;
    bool mIsStruct = false;
    bool mIsFloat = false;
    bool mIsSaved = false;
};

void KeepUnlistedInItems(const DataValue& before, DataValue& list)
{
    if (std::ranges::all_of(list.items, [](const DataValue& item) { return item.items.empty(); })) return;
    ListedShape shape;
    for (const DataValue& item : list.items) shape.Learn(item);
    bool hasUnlisted = false;
    for (const DataValue& item : before.items) hasUnlisted |= shape.Survey(item);
    if (!hasUnlisted) return;

    // Items that this version cannot tell apart are paired in order.
    std::multimap<std::string, const DataValue*> unclaimed;
    for (const DataValue& item : before.items) unclaimed.emplace(shape.Describe(item), &item);
    for (DataValue& item : list.items)
    {
        const std::string description = shape.Describe(item);
        const auto same = unclaimed.lower_bound(description);
        if (same == unclaimed.end() || same->first != description) continue;
        KeepUnlistedFields(*same->second, item);
        unclaimed.erase(same);
    }
}

void KeepUnlistedInMembers(const DataValue& before, DataValue& object)
{
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t i = 0; i < object.items.size(); i += 2) places[object.items[i].text] = i + 1;
    for (std::size_t i = 0; i < before.items.size(); i += 2)
        if (const auto place = places.find(before.items[i].text); place != places.end())
            KeepUnlistedFields(before.items[i + 1], object.items[place->second]);
        else if (object.origin == DataValue::Origin::Fields)  // a map that lacks a key has dropped it
            object.AddMember(before.items[i].text, before.items[i + 1]);
}

}  // namespace

void KeepUnlistedFields(const DataValue& before, DataValue& value)
{
    if (value.kind != before.kind) return;
    if (value.kind == DataValue::Kind::List) KeepUnlistedInItems(before, value);
    if (value.kind == DataValue::Kind::Object) KeepUnlistedInMembers(before, value);
}

}  // namespace koro
