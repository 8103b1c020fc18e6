#pragma once

#include <koro/Components/Component.h>

namespace koro::bodies
{

/// Keeps the meshes of its actor, and those below it, out of the collider that an ancestor fits to its descendants.
class NoCollider : public Component
{
public:
    using Component::Component;
};

}  // namespace koro::bodies
