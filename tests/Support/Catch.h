// Catch2, version 2 or 3, behind one set of names.
#pragma once

#if KORO_CATCH_VERSION >= 3
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>
#include <catch2/interfaces/catch_interfaces_capture.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include <string>

/// Matches a message that contains `text`: CHECK_THROWS_WITH(Load(), Says("missing") && Says("dice.fbx")).
inline auto Says(const std::string& text)
{
#if KORO_CATCH_VERSION >= 3
    return Catch::Matchers::ContainsSubstring(text);
#else
    return Catch::Matchers::Contains(text);
#endif
}
