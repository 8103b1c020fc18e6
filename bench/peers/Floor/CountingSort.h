// A stable sort of instance numbers by a small key. It keeps its memory from frame to frame.
#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace bench
{

using Indices = std::vector<std::uint32_t>;

class CountingSort
{
public:
    /// key(item) is below `keys`. Returns where the run of each key ends.
    template <class Key>
    const Indices& Sort(Indices& items, std::size_t keys, Key key)
    {
        mSorted.resize(items.size());
        mEnds.assign(keys + 1, 0);
        for (const std::uint32_t item : items) ++mEnds[std::size_t(key(item)) + 1];
        std::partial_sum(mEnds.begin(), mEnds.end(), mEnds.begin());
        for (const std::uint32_t item : items) mSorted[mEnds[std::size_t(key(item))]++] = item;
        items.swap(mSorted);
        return mEnds;
    }

private:
    Indices mSorted, mEnds;
};

}  // namespace bench
