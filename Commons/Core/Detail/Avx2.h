// KORO_WITH_AVX2 is defined where a routine may have a second version, for when __builtin_cpu_supports("avx2"). Both
// must give the same bits. MinGW is left out because it does not align the stack for AVX.
#pragma once

#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && defined(__linux__) && !defined(KORO_NO_SIMD)
#define KORO_WITH_AVX2
#endif
