#include <koro/Core/Handle.h>

#include <koro/Core/Error.h>

namespace koro
{

void ThrowBadHandle(bool wasEmpty)
{
    if (wasEmpty)
        throw Error("an empty Handle was used. It was never assigned, or a Find or GetComponent found nothing; "
                    "test it first with `if (handle)`.");
    throw Error("a Handle was used after its actor or component was destroyed. Test it first with `if (handle)`.");
}

}  // namespace koro
