#include "best.h"

int best(const int* scores, int count) { return 0; }
