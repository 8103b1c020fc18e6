// The score sheet. Once the dice have landed, each open row is a button that shows what they would score there.
#pragma once

#include "Match.h"

namespace yacht
{

class Sheet : public UiPanel
{
public:
    Sheet(ActorInit& init, Handle<Match> match);

private:
    /// One of the two shows at a time.
    struct Cell
    {
        Handle<UiButton> preview;
        Handle<UiLabel> written;
    };
    struct Column
    {
        std::array<Cell, kRows.size()> cells;
        Handle<UiLabel> name;
        Handle<UiLabel> bonus;
        Handle<UiLabel> total;
    };

    /// Adds a line with its caption, and returns it for the cells.
    Handle<UiBox> AddLine(UiText caption, Color background);
    void AddRowLine(Row row);
    void Show(Side side);

    Handle<Match> mMatch;
    std::array<Column, 2> mColumns;
};

}  // namespace yacht
