#pragma once

// The largest of count scores, where count is at least 1.
int best(const int* scores, int count);
