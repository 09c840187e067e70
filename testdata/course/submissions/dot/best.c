#include "best.h"

int best(const int* scores, int count) {
    int most = scores[0];
    for (int i = 0; i < count; ++i) {
        if (scores[i] > most) most = scores[i];
    }
    return most;
}
