// A small number for each C++ type, to index arrays by, and a type's name for messages.
#pragma once

#include <cstdint>
#include <string>
#include <typeinfo>

namespace koro
{

using TypeId = std::uint16_t;

TypeId NextTypeId();

/// Counts up from 0 in order of first use, so it may differ from run to run.
template <class T>
TypeId GetTypeId()
{
    static const TypeId id = NextTypeId();
    return id;
}

/// The name as written in the source, without its namespaces.
std::string GetTypeName(const std::type_info& type);

}  // namespace koro
