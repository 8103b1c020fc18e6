// Items by key, for saves of many thousands. The rows lie in the order in which they came, which is most often the
// order in which a game comes back to them, so a look-up first tries the row after the last one that it found. A small
// index finds the rest. A std::unordered_map would wait for memory three times.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace koro
{

template <class Item>
class SaveTable
{
public:
    struct Row
    {
        std::string key;
        Item item{};
    };

    SaveTable() = default;
    SaveTable(SaveTable&&) = default;  // NOLINT(*-noexcept-move-*): a deque may allocate
    SaveTable& operator=(SaveTable&&) noexcept = default;

    /// Null if there is none. A row stays where it is until EraseIf.
    const Row* Find(std::string_view key) const
    {
        if (mNext >= mRows.size() || mRows[mNext].key != key)
        {
            const std::uint32_t row = mIndex[FindPlace(key, Hash(key))].row;
            if (row == kNoRow) return nullptr;
            mNext = row;
        }
        return &mRows[mNext++];
    }
    Row* Find(std::string_view key) { return const_cast<Row*>(std::as_const(*this).Find(key)); }

    Row& FindOrAdd(std::string_view key)
    {
        if (Row* row = Find(key)) return *row;
        if (2 * mRows.size() >= mIndex.size()) Grow();
        Row& row = mRows.emplace_back(Row{std::string(key)});
        File({Hash(key), static_cast<std::uint32_t>(mRows.size() - 1)});
        return row;
    }

    template <class Test>
    void EraseIf(Test test)
    {
        std::erase_if(mRows, test);
        Reindex();
    }

    std::deque<Row>& GetRows() { return mRows; }
    const std::deque<Row>& GetRows() const { return mRows; }

private:
    static constexpr std::uint32_t kNoRow = UINT32_MAX;

    struct Place
    {
        std::uint32_t hash = 0;
        std::uint32_t row = kNoRow;
    };

    static std::uint32_t Hash(std::string_view key)
    {
        return static_cast<std::uint32_t>(std::hash<std::string_view>()(key));
    }

    /// The key's own, or a free one.
    std::size_t FindPlace(std::string_view key, std::uint32_t hash) const
    {
        const std::size_t mask = mIndex.size() - 1;
        std::size_t i = hash & mask;
        while (mIndex[i].row != kNoRow && (mIndex[i].hash != hash || mRows[mIndex[i].row].key != key))
            i = (i + 1) & mask;
        return i;
    }

    /// For a row that the index lacks.
    void File(Place place)
    {
        const std::size_t mask = mIndex.size() - 1;
        std::size_t i = place.hash & mask;
        while (mIndex[i].row != kNoRow) i = (i + 1) & mask;
        mIndex[i] = place;
    }

    /// From the index alone, so that it waits for no row.
    void Grow()
    {
        for (const Place place : std::exchange(mIndex, std::vector<Place>(2 * mIndex.size())))
            if (place.row != kNoRow) File(place);
    }

    void Reindex()
    {
        mIndex.assign(std::bit_ceil(2 * mRows.size() + 16), {});
        for (std::uint32_t row = 0; row < mRows.size(); ++row) File({Hash(mRows[row].key), row});
    }

    std::deque<Row> mRows;
    /// A power of two of them, at most half in use.
    std::vector<Place> mIndex = std::vector<Place>(16);
    mutable std::size_t mNext = 0;
};

}  // namespace koro
