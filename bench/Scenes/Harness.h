// Times a benchmark program and prints its result, as bench/README.md lays down. Make it first in main, because
// the set-up time counts from there. The program links OpenGL.
//
//     const bench::Harness harness(argc, argv);
//     const bench::Scene& scene = harness.GetScene();
//     ...
//     return harness.Run([&](int frame) { /* update and draw */ }, [&] { /* swap */ });
#pragma once

#include "Options.h"
#include "Scene.h"

#ifndef GL_VERSION_1_1  // GLEW, or an engine, may have declared OpenGL already
#include <GL/gl.h>
#endif

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

namespace bench
{

constexpr int kWarmUpFrames = 5;

class Harness
{
public:
    Harness(int argc, char** argv, const std::vector<StandardScene>& scenes = kStandardScenes)
        : mOptions(ParseOptions(argc, argv, scenes))
    {
    }

    const Scene& GetScene() const { return mOptions.scene; }
    const std::string& GetSceneName() const { return mOptions.name; }

    /// Runs the warm-up, the timed frames and one more for the screenshot, and returns the exit status.
    /// draw(frame) updates and draws into the back buffer of the current GL context; swap() presents it.
    template <class Draw, class Swap>
    int Run(Draw draw, Swap swap) const
    {
        std::vector<double> frameMs;
        frameMs.reserve(std::size_t(mOptions.frames));
        double setupMs = 0;
        for (int frame = 0; frame < kWarmUpFrames + mOptions.frames; ++frame)
        {
            const double beginMs = GetNowMs();
            draw(frame);
            swap();
            glFinish();
            if (frame == 0) setupMs = GetNowMs() - mStartMs;
            if (frame >= kWarmUpFrames) frameMs.push_back(GetNowMs() - beginMs);
        }
        const double peakMegabytes = GetPeakMegabytes();
        if (!mOptions.screenshot.empty())
        {
            draw(kWarmUpFrames + mOptions.frames);
            if (!SaveScreenshot()) return 1;
        }
        return Print(frameMs, setupMs, peakMegabytes) ? 0 : 1;
    }

private:
    static double GetNowMs()
    {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
    }

    static double GetPeakMegabytes()
    {
        std::ifstream status("/proc/self/status");
        for (std::string line; std::getline(status, line);)
            if (line.rfind("VmHWM:", 0) == 0) return std::stod(line.substr(6)) / 1024;
        return 0;
    }

    bool SaveScreenshot() const
    {
        std::vector<std::uint8_t> rgb(kWidth * kHeight * 3);
        glReadPixels(0, 0, kWidth, kHeight, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
        stbi_flip_vertically_on_write(1);  // OpenGL gives the bottom row first
        stbi_write_force_png_filter = 0;   // unfiltered rows are much quicker for the runner to read
        if (stbi_write_png(mOptions.screenshot.c_str(), kWidth, kHeight, 3, rgb.data(), kWidth * 3)) return true;
        std::perror(mOptions.screenshot.c_str());
        return false;
    }

    bool Print(std::vector<double>& frameMs, double setupMs, double peakMegabytes) const
    {
        std::sort(frameMs.begin(), frameMs.end());
        const std::size_t frames = frameMs.size();
        const double medianMs = (frameMs[(frames - 1) / 2] + frameMs[frames / 2]) / 2;
        const double p99Ms = frameMs[(frames * 99 + 99) / 100 - 1];
        std::printf(R"({"scene":"%s","count":%d,"median_ms":%.4f,"p99_ms":%.4f,"setup_ms":%.1f,)"
                    R"("peak_rss_mb":%.1f,"renderer":"%s"})"
                    "\n",
                    mOptions.name.c_str(), mOptions.scene.count, medianMs, p99Ms, setupMs, peakMegabytes,
                    reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
        return std::fflush(stdout) == 0;
    }

    double mStartMs = GetNowMs();
    Options mOptions;
};

}  // namespace bench
