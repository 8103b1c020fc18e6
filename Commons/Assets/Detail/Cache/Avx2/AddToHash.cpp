#include <koro/Commons/Assets/Detail/Cache/Avx2/AddToHash.h>

#ifdef KORO_WITH_AVX2

#include <immintrin.h>

#pragma GCC push_options
#pragma GCC target("avx2")

#define XXH_INLINE_ALL
#define XXH_VECTOR XXH_AVX2
#include <xxhash.h>

void koro::AddToHashWithAvx2(void* state, const void* bytes, std::size_t size)
{
    XXH3_64bits_update(static_cast<XXH3_state_t*>(state), bytes, size);
}

#pragma GCC pop_options

#endif
