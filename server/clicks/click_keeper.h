#pragma once

namespace linkdesk::clicks {

/// Takes the clicks out of a node's queue and sees that they are counted, the last of them when it is destroyed.
class ClickKeeper
{
public:
    virtual ~ClickKeeper() = default;

    /// Call this before reading counters. It may wait for clicks that have been put aside to be counted.
    virtual void catchUp() {}
};

} // namespace linkdesk::clicks
