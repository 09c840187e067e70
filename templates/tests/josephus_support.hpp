// The ring itself, as the twin of both Josephus headers.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "support.hpp"

namespace support {

inline std::vector<int> naive_josephus(int n, long long k) {
    std::vector<int> ring(n);
    std::iota(ring.begin(), ring.end(), 1);
    std::vector<int> order;
    while (!ring.empty()) {
        std::rotate(ring.begin(), ring.begin() + (k - 1) % ring.size(), ring.end());
        order.push_back(ring.front());
        ring.erase(ring.begin());
    }
    return order;
}

// From [low, high], with every number of digits about as likely.
inline long long draw_magnitude(Random& random, long long low, long long high) {
    const int bits = 64 - __builtin_clzll((high - low) | 1);
    return low + random.integer(0LL, (high - low) >> random.integer(0, bits - 1));
}

}  // namespace support
