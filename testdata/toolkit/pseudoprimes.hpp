// Composites that pass for primes. Include it after "toolkit.hpp". Each maker gives a number of
// [1, limit], for 1 <= limit <= 10^18, and the limit itself where it finds none of its kind.
// For squares of primes, see prime_square_at_most in primes.hpp.
#pragma once

#include "toolkit.hpp"

#include <algorithm>

#include "primes.hpp"

namespace toolkit {

namespace detail {

// A product of primes m * k + 1, one for each multiplier m.
inline long long linked_product(Random& random, long long limit, const Integers& multipliers) {
    long long room = limit;
    for (const long long multiplier : multipliers) room /= multiplier;
    if (room == 0) return limit;
    const long long bound = integer_root(room, static_cast<int>(multipliers.size()));
    for (long long k = random.integer(0, bound - 1); k > 0; --k) {
        const auto gives_prime = [k](long long multiplier) { return is_prime(multiplier * k + 1); };
        if (!std::all_of(multipliers.begin(), multipliers.end(), gives_prime)) continue;
        long long product = 1;
        for (const long long multiplier : multipliers) product *= multiplier * k + 1;
        return product;
    }
    return limit;
}

}  // namespace detail

// Passes Fermat's test for every base coprime to it.
inline long long carmichael_number(Random& random, long long limit) {
    return detail::linked_product(random, limit, {6, 12, 18});
}

// p (2p - 1) passes the strong test for up to a quarter of the bases, the most possible.
inline long long many_liars_number(Random& random, long long limit) {
    return detail::linked_product(random, limit, {2, 4});
}

// One of the first composites to pass the strong test for a well-known set of bases.
inline long long strong_pseudoprime(Random& random, long long limit) {
    Integers known = {
        2047,                 // 2
        1093 * 1093LL,        // 2, and a square
        1'373'653,            // 2 and 3
        9'080'191,            // 31 and 73
        25'326'001,           // the primes up to 5
        3'215'031'751,        // up to 7
        4'759'123'141,        // 2, 7 and 61
        1'122'004'669'633,    // 2, 13, 23 and 1662803
        2'152'302'898'747,    // the primes up to 11
        3'474'749'660'383,    // up to 13
        341'550'071'728'321,  // up to 19
    };
    std::erase_if(known, [limit](long long number) { return number > limit; });
    return known.empty() ? limit : random.pick(known);
}

}  // namespace toolkit
