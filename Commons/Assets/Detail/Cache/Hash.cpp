#include <koro/Commons/Assets/Detail/Cache/Avx2/AddToHash.h>
#include <koro/Commons/Assets/Detail/Cache/Hash.h>
#include <koro/Commons/Core/Detail/File.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace koro
{

struct RunningHash::State
{
    XXH3_state_t xxh{};
};

std::uint64_t HashBytes(std::string_view bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::optional<std::uint64_t> HashFile(std::string_view path)
{
    std::error_code error;
    const std::filesystem::path file = ToPath(path);
    std::uintmax_t left = std::filesystem::file_size(file, error);
    if (left > kMaxFileBytes || error) return std::nullopt;
    std::ifstream stream(file, std::ios::binary);
    if (!stream) return std::nullopt;
    RunningHash hash;
    // A buffer this small stays in the processor's cache.
    std::array<char, 32768> buffer;
    for (std::size_t size = 0; left > 0; left -= size)
    {
        size = static_cast<std::size_t>(std::min<std::uintmax_t>(left, buffer.size()));
        if (!stream.read(buffer.data(), static_cast<std::streamsize>(size))) return std::nullopt;
        hash.Add(buffer.data(), size);
    }
    return hash.Get();
}

RunningHash::RunningHash() : mState(std::make_unique<State>())
{
    XXH3_64bits_reset(&mState->xxh);
}

RunningHash::~RunningHash() = default;

void RunningHash::Add(const void* bytes, std::size_t size)
{
#ifdef KORO_WITH_AVX2
    if (__builtin_cpu_supports("avx2")) return AddToHashWithAvx2(&mState->xxh, bytes, size);
#endif
    XXH3_64bits_update(&mState->xxh, bytes, size);
}

std::uint64_t RunningHash::Get() const
{
    return XXH3_64bits_digest(&mState->xxh);
}

}  // namespace koro
