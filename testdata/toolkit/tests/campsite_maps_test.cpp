// Tests of campsite_maps.hpp.
#include "campsite_maps.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <set>
#include <sstream>
#include <string>

namespace campsite_maps_test {

using namespace toolkit;

long long apart(long long one, long long other) {
    return std::abs(one / kCampSide - other / kCampSide) +
           std::abs(one % kCampSide - other % kCampSide);
}

void read_text(const std::string& text) {
    std::stringbuf buffer(text);
    Reader in(buffer, Spacing::strict);
    read_campsites(in);
}

TEST(CampsiteMaps, MakersGiveDifferentSitesOnTheMap) {
    Random random(1);
    for (const CampsiteMaker make : {scattered_campsites, crowded_campsites, opposite_campsites,
                                     column_campsites, diagonal_campsites}) {
        for (const long long n : {1, 2, 300}) {
            for (const long long m : {1, 5, 900}) {
                const Integers sites = make(random, n, m);
                const std::set<long long> different(sites.begin(), sites.end());
                ASSERT_EQ(std::ssize(sites), n + m);
                EXPECT_EQ(different.size(), sites.size());
                EXPECT_GE(*different.begin(), campsite_at(1, 1));
                EXPECT_LE(*different.rbegin(), campsite_at(kCampSide, kCampSide));
            }
        }
    }
}

TEST(CampsiteMaps, OppositeCornersAreAlmostTwoSidesApart) {
    Random random(2);
    const Integers sites = opposite_campsites(random, 1, 1);
    EXPECT_GE(apart(sites[0], sites[1]), 2 * kCampSide - 6);
}

TEST(CampsiteMaps, TheWholeDiagonalIsEquallyFar) {
    Random random(3);
    const Integers sites = diagonal_campsites(random, 20, 1);
    for (int i = 0; i < 20; ++i) EXPECT_EQ(apart(sites[i], sites[20]), apart(sites[0], sites[20]));
}

TEST(CampsiteMaps, ASiteIsNotBothReservedAndFree) {
    EXPECT_NO_THROW(read_text("1 1\n1 1000000\n2 1\n"));
    EXPECT_THROW(read_text("1 1\n3 4\n3 4\n"), ReadError);
}

}  // namespace campsite_maps_test
