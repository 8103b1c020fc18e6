// CPU time of the whole process, which other programs disturb less than they do the clock.
#pragma once

#include <ctime>

inline double GetCpuMs()
{
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

template <class Work>
double TimeCpuMs(Work work)
{
    const double start = GetCpuMs();
    work();
    return GetCpuMs() - start;
}
