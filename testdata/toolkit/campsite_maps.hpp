// For problems that ask how far each free site is from the nearest reserved one, in the Manhattan
// metric. Include it after "toolkit.hpp". The input is "n m", and then the n reserved and the m
// free sites, one "x y" a line and all different.
#pragma once

#include "toolkit.hpp"

#include <algorithm>

#include "queries.hpp"

namespace toolkit {

inline constexpr long long kCampSide = 1'000'000;  // coordinates run from 1 to here
inline constexpr long long kMostCampsites = 100'000;

// A site is held as one number, so that different numbers are different sites.
inline long long campsite_at(long long x, long long y) { return (x - 1) * kCampSide + y - 1; }

// Gives n reserved and then m free sites.
using CampsiteMaker = Integers (*)(Random&, long long n, long long m);

// Different sites with both coordinates in (offset, offset + side].
inline Integers campsites_in_square(Random& random, long long count, long long offset,
                                    long long side) {
    Integers sites = random.distinct(count, 0, side * side - 1);
    for (long long& site : sites) {
        site = campsite_at(offset + site / side + 1, offset + site % side + 1);
    }
    return sites;
}

// Uniform. Up to 200 sites stay near the origin.
inline Integers scattered_campsites(Random& random, long long n, long long m) {
    return campsites_in_square(random, n + m, 0, n + m > 200 ? kCampSide : 2 * (n + m));
}

// Up to a third of a square is taken: shared rows and columns, and equal distances.
inline Integers crowded_campsites(Random& random, long long n, long long m) {
    long long side = 1;
    while (side * side < 3 * (n + m)) ++side;
    return campsites_in_square(random, n + m, kCampSide - side, side);
}

// The two kinds in opposite corners: the largest distances.
inline Integers opposite_campsites(Random& random, long long n, long long m) {
    const long long side = std::min(n + m, 1000LL);
    const long long offset = random.integer(0, 1) * (kCampSide - side);
    Integers sites = campsites_in_square(random, n, offset, side);
    const Integers free = campsites_in_square(random, m, kCampSide - side - offset, side);
    sites.insert(sites.end(), free.begin(), free.end());
    return sites;
}

// All in one column, which a search that is cut off by the difference in x must read whole.
inline Integers column_campsites(Random& random, long long n, long long m) {
    const long long x = random.integer(1, kCampSide);
    return random.distinct(n + m, campsite_at(x, 1), campsite_at(x, kCampSide));
}

// The reserved sites lie on a line x + y = c, and the free ones far beyond it. Each free site is
// equally far from all the reserved ones, so a k-d tree can rule out none.
inline Integers diagonal_campsites(Random& random, long long n, long long m) {
    Integers sites = random.distinct(n, 1, 2 * n);
    for (long long& site : sites) site = campsite_at(site, 2 * n + 1 - site);
    const Integers free = campsites_in_square(random, m, 2 * n, 2 * m);
    sites.insert(sites.end(), free.begin(), free.end());
    return sites;
}

// Like generate. SIZE bounds n and m, and above 100 it is both.
inline int generate_campsites(int argc, char** argv) {
    const auto with = [](CampsiteMaker make) {
        return [make](Random& random, long long size) {
            const long long n = count_for(random, size);
            const long long m = count_for(random, size);
            print_line(n, m);
            for (const long long site : make(random, n, m)) {
                print_line(site / kCampSide + 1, site % kCampSide + 1);
            }
        };
    };
    return generate(argc, argv,
                    {{"random", with(scattered_campsites)},
                     {"crowded", with(crowded_campsites)},
                     {"opposite", with(opposite_campsites)},
                     {"column", with(column_campsites)},
                     {"diagonal", with(diagonal_campsites)}});
}

// The whole input, for a validator.
inline void read_campsites(Reader& in) {
    const auto [n, m] = read_line(in, {{"n", 1, kMostCampsites}, {"m", 1, kMostCampsites}});
    Integers sites;
    while (std::ssize(sites) < n + m) {
        const auto [x, y] = read_line(in, {{"x", 1, kCampSide}, {"y", 1, kCampSide}});
        sites.push_back(campsite_at(x, y));
    }
    std::sort(sites.begin(), sites.end());
    in.require(std::adjacent_find(sites.begin(), sites.end()) == sites.end(),
               "a site appears twice");
}

}  // namespace toolkit
