// A set of small numbers, one bit each. Adding and removing are O(1), and a walk is in rising order, so that arrays
// indexed by those numbers are read front to back. It skips 64 absent numbers at a time.
#pragma once

#include <koro/Commons/Core/Detail/FlatArray.h>

#include <bit>
#include <cstdint>

namespace koro::detail
{

class BitSet
{
public:
    /// Makes room for the numbers below `count`.
    void GrowTo(std::size_t count) { mWords.GrowTo((count + 63) / 64); }

    void Add(std::uint32_t number) { mWords[number / 64] |= std::uint64_t{1} << number % 64; }
    void Remove(std::uint32_t number) { mWords[number / 64] &= ~(std::uint64_t{1} << number % 64); }
    void Clear()
    {
        for (std::uint64_t& word : mWords) word = 0;
    }
    void Swap(BitSet& other) noexcept { mWords.Swap(other.mWords); }
    bool Contains(std::uint32_t number) const { return (mWords[number / 64] >> number % 64 & 1) != 0; }

    std::size_t GetWordCount() const { return mWords.size(); }
    /// The members from 64 * index on.
    std::uint64_t GetWord(std::size_t index) const { return mWords[index]; }

    /// Calls `visit(number)` for each bit of a word, such as two sets' words combined.
    template <class Visit>
    static void ForEachInWord(std::size_t index, std::uint64_t word, Visit&& visit)
    {
        for (; word != 0; word &= word - 1)
            visit(static_cast<std::uint32_t>(index * 64) + static_cast<std::uint32_t>(std::countr_zero(word)));
    }

private:
    FlatArray<std::uint64_t> mWords;
};

}  // namespace koro::detail
