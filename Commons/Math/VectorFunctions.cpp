#include <koro/Math/VectorFunctions.h>

#include <koro/Core/Error.h>

#include <fmt/core.h>

namespace koro
{

void detail::ThrowIndexOutOfRange(long long index, int size)
{
    throw Error(fmt::format("Index {} is out of range for a vector, row or column of {} numbers. Use 0 to {}.", index,
                            size, size - 1));
}

}  // namespace koro
