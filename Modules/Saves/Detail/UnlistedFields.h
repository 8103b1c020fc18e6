// What a later version of the game added to a struct lasts through a visit from an earlier one.
#pragma once

#include <koro/Commons/Assets/Detail/DataValue.h>

namespace koro
{

/// Gives each struct in `value` the members that it had in `before` and does not list. A struct is known by its name or
/// key. In a list it has neither, and its place says nothing once the list is sorted or shortened, so there it is known
/// by the values that it does list.
void KeepUnlistedFields(const detail::DataValue& before, detail::DataValue& value);

}  // namespace koro
