#pragma once

#include "models/formats/sheets/cell_reader.h"

namespace linkdesk::sheets {

/// Reads a row's further aliases, click limit, rules and variants.
void readRouting(CellReader &cells, links::LinkSettings &settings);

/// A count, with or without separators between its thousands. Nothing for an empty cell.
std::optional<int> readCount(CellReader &cells, Field field);

} // namespace linkdesk::sheets
