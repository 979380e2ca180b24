#pragma once

#include "app/files/tables/table.h"

// An ID is no feature. In a table that is sorted by class, it would give away the label.
namespace warpscope {

/// Mostly unique values under a name such as "PatientID", or whole numbers in a leading column with a generic
/// name.
bool looksLikeIdentifier(const Column& column, bool isLeading);

/// Whether it numbers the rows, under any name and in any order. A few numbers may be skipped.
bool countsRows(const Column& column);

/// In ascending order. Stops after `most` + 1 values.
std::vector<double> distinctValues(const Column& column, std::size_t most);

} // namespace warpscope
