// The timing that the programs of this folder share. Every time is in milliseconds.
//
//     if (IsWanted("a step")) Print(GetMedian(Sample({.count = 60, .warmUp = 40}, [&] { return TimeMs(step); })));
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <string_view>
#include <vector>

/// Whether a row is to be run: every one is, unless KORO_ROWS holds some text that its name lacks.
inline bool IsWanted(std::string_view row)
{
    const char* text = std::getenv("KORO_ROWS");
    return text == nullptr || row.find(text) != std::string_view::npos;
}

inline double GetWallMs()
{
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// CPU time of the whole process, which other programs disturb less than they do the clock.
inline double GetCpuMs()
{
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

#ifdef CLOCK_THREAD_CPUTIME_ID
/// CPU time of this thread alone, which leaves out a sound device's mixing.
inline double GetThreadCpuMs()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}
#endif

double TimeMs(auto&& work, double (*clock)() = GetWallMs)
{
    const double start = clock();
    work();
    return clock() - start;
}

double TimeCpuMs(auto&& work)
{
    return TimeMs(work, GetCpuMs);
}

/// The mean time of `calls` calls in a row.
double TimeMeanMs(int calls, auto&& work, double (*clock)() = GetCpuMs)
{
    const auto repeat = [&] {
        for (int call = 0; call < calls; ++call) work();
    };
    return TimeMs(repeat, clock) / calls;
}

/// The mean CPU time of something too brief to time alone, over as many calls as fill `totalMs`.
double TimeEachCpuMs(double totalMs, auto&& work)
{
    for (int calls = 2;; calls *= 2)
        if (const double each = TimeMeanMs(calls, work); each * calls >= totalMs) return each;
}

struct Repeats
{
    int count = 5;
    int warmUp = 0;      // runs that come first and are not kept
    double totalMs = 0;  // more than `count` are taken until they add up to this
};

using Times = std::vector<double>;

/// Calls `measure`, which returns a time, again and again.
Times Sample(const Repeats& repeats, auto&& measure)
{
    for (int run = 0; run < repeats.warmUp; ++run) measure();
    Times times;
    for (double total = 0; std::ssize(times) < repeats.count || total < repeats.totalMs; total += times.back())
        times.push_back(measure());
    return times;
}

/// The time that `share` of them are below.
inline double GetQuantile(Times times, double share)
{
    std::sort(times.begin(), times.end());
    return times[static_cast<std::size_t>(static_cast<double>(times.size()) * share)];
}

inline double GetMedian(const Times& times)
{
    return GetQuantile(times, 0.5);
}

inline double GetLeast(const Times& times)
{
    return std::ranges::min(times);
}

inline double GetGreatest(const Times& times)
{
    return std::ranges::max(times);
}

struct WithAndWithout
{
    double with, without;
};

/// The medians with a feature and without it. The two take turns, so that a drifting machine favours neither.
/// `sample(isOn, round)` sets the feature and returns some times.
WithAndWithout TakeTurns(int rounds, auto&& sample)
{
    Times times[2];
    for (int round = 0; round < rounds; ++round)
        for (const bool isOn : {false, true})
            for (const double time : sample(isOn, round)) times[isOn].push_back(time);
    return {GetMedian(times[1]), GetMedian(times[0])};
}
