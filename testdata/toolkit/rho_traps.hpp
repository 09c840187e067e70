// Semiprimes on which Pollard's rho with one fixed polynomial x^2 + c fails: its cycles modulo both
// primes close at the same step, so the gcd is the whole number. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <array>
#include <map>

#include "primes.hpp"

namespace toolkit {

struct RhoTrap {
    long long c;
    long long semiprime;
};

// These also defeat a retry from another start. Modulo both primes, nearly every start falls into a
// cycle of one same length within that many steps. No start escapes for c = 1, and fewer than one
// in 8000 for the others. The primes are above 10^6, out of reach of a first trial division.
inline constexpr std::array<RhoTrap, 4> kRhoTraps = {{
    {1, 2'096'429LL * 2'121'479},    // cycles of 2565
    {-1, 2'286'197LL * 2'936'107},   // 2693
    {2, 4'454'819LL * 10'227'817},   // 4239
    {3, 11'044'601LL * 11'117'653},  // 6261
}};

namespace detail {

// The step at which Floyd's two walkers meet modulo this prime.
inline long long meeting_step(long long prime, long long c, long long start) {
    const auto next = [=](long long x) { return ((x * x + c) % prime + prime) % prime; };
    long long slow = start % prime;
    long long fast = slow;
    for (long long step = 1;; ++step) {
        slow = next(slow);
        fast = next(next(fast));
        if (slow == fast) return step;
    }
}

}  // namespace detail

// A semiprime up to limit that Floyd's search fails to split from this one start, or the limit
// itself where there is none. For 1 <= limit <= 10^18 and |c| <= 10^9.
inline long long rho_trap_for_start(long long limit, long long c, long long start) {
    std::map<long long, long long> prime_by_step;
    for (long long prime = prime_at_most(integer_root(limit, 2)); prime > 1;
         prime = prime_at_most(prime - 1)) {
        const auto [entry, added] =
            prime_by_step.emplace(detail::meeting_step(prime, c, start), prime);
        if (!added) return prime * entry->second;
    }
    return limit;
}

// One of kRhoTraps. If that is above the limit, a trap for its polynomial and a start of 0, 1 or 2.
inline long long rho_trap(Random& random, long long limit) {
    const auto [c, semiprime] = random.pick(kRhoTraps);
    if (semiprime <= limit) return semiprime;
    const long long start = random.integer(0, 2);
    return rho_trap_for_start(random.integer(limit / 2 + 1, limit), c, start);
}

}  // namespace toolkit
