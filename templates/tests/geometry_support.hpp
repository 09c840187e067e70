// Seeded points for the tests of the geometry headers.
#pragma once

#include <vector>

#include "point.hpp"
#include "support.hpp"

namespace support {

inline constexpr long long kFar = rt::kMaxCoordinate;

inline rt::Point random_point(Random& random, long long bound) {
    return {random.integer(-bound, bound), random.integer(-bound, bound)};
}

inline std::vector<rt::Point> random_points(Random& random, int count, long long bound) {
    std::vector<rt::Point> points(count);
    for (rt::Point& point : points) point = random_point(random, bound);
    return points;
}

inline rt::Point scaled(rt::Point point, long long factor) {
    return {point.x * factor, point.y * factor};
}

}  // namespace support
