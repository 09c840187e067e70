// Enumerate Primes: count the primes up to n and list every a-th, starting from number b.
// A segmented sieve on the wheel of 30. O(n log log n) time, O(sqrt n) memory besides the list.
#include <charconv>
#include <iostream>
#include <vector>

// BEGIN TEMPLATE segmented_sieve.hpp
// Counts and lists the primes up to a limit, which is included. Needs 0 <= limit <= 10^12 and a
// little-endian machine. O(limit log log limit) time, O(sqrt(limit)) memory.
// Byte b of the sieve has a bit for each of the eight numbers in [30b, 30b + 30) that are coprime
// to 30. The multiples of a prime p then repeat every p bytes: one turn of its wheel.

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>
#include <vector>

// The sieve of Eratosthenes. Needs limit >= 0; the limit itself is included.
// O(limit log log limit) time and a bit a number. Beyond 10^8, take segmented_sieve.hpp.

#include <cassert>
#include <vector>

namespace rt {

// table[number] tells whether number is prime.
inline std::vector<bool> prime_table(int limit) {
    assert(limit >= 0);
    std::vector<bool> table(limit + 1LL);
    if (limit >= 2) table[2] = true;
    for (long long odd = 3; odd <= limit; odd += 2) table[odd] = true;
    for (long long factor = 3; factor * factor <= limit; factor += 2) {
        if (!table[factor]) continue;
        for (long long multiple = factor * factor; multiple <= limit; multiple += 2 * factor) {
            table[multiple] = false;
        }
    }
    return table;
}

// In ascending order.
inline std::vector<int> primes_up_to(int limit) {
    const std::vector<bool> table = prime_table(limit);
    std::vector<int> primes;
    if (limit >= 2) primes.push_back(2);
    for (long long odd = 3; odd <= limit; odd += 2) {
        if (table[odd]) primes.push_back(static_cast<int>(odd));
    }
    return primes;
}

}  // namespace rt

namespace rt {

class WheelSieve {
public:
    static constexpr int kSpokes[8] = {1, 7, 11, 13, 17, 19, 23, 29};

    // Calls visit(base, word) for base = 0, 240, ... up to limit. The set bits of the word stand
    // for the primes base + offset(bit) in [7, limit].
    template <class Visit>
    static void for_each_word(long long limit, Visit visit) {
        assert(0 <= limit && limit <= 1'000'000'000'000);
        WheelSieve sieve(static_cast<int>(std::sqrt(static_cast<double>(limit))));
        for (long long start = 0; 30 * start <= limit; start += kSegment) {
            const int length = static_cast<int>(std::min(kSegment + 0LL, limit / 30 + 1 - start));
            sieve.sift(start, length);
            for (int byte = 0; byte < length; byte += 8) {
                const long long base = 30 * (start + byte);
                std::uint64_t word = load(&sieve.bytes_[byte]);
                for (int bit = 63; bit >= 0 && base + offset(bit) > limit; --bit) {
                    word &= ~(std::uint64_t{1} << bit);
                }
                visit(base, word);
            }
        }
    }

    static constexpr int offset(int bit) { return 30 * (bit >> 3) + kSpokes[bit & 7]; }

private:
    using Bytes = std::vector<std::uint8_t>;
    using EachSpoke = std::make_index_sequence<8>;

    static constexpr int kBlock = 1 << 14;    // small primes work on this much, within L1 cache
    static constexpr int kSegment = 1 << 17;  // the others, with few turns a block, within L2
    static constexpr int kSmallBelow = 2000;
    static constexpr int kLastPresieved = 101;
    static constexpr int kLongestPeriod = 20'000;

    struct Wheel {
        int thirties;    // the prime / 30
        long long next;  // where its next turn starts, in bytes from the start of the segment
    };
    using Wheels = std::array<std::vector<Wheel>, 8>;  // by the spoke of the prime

    explicit WheelSieve(int root) : bytes_(kSegment + root, 0xff) {
        std::vector<int> group;
        int period = 1;
        for (const int prime : primes_up_to(std::max(root, kLastPresieved))) {
            if (prime > kLastPresieved) {
                const int thirties = prime / 30;
                Wheels& wheels = prime < kSmallBelow ? small_ : large_;
                wheels[spoke_of(prime)].push_back({thirties, 1LL * prime * thirties});
            } else if (prime >= 7) {
                if (period * prime > kLongestPeriod) {
                    add_pattern(std::exchange(group, {}), std::exchange(period, 1));
                }
                group.push_back(prime);
                period *= prime;
                presieved_ |= std::uint64_t{1} << (prime / 30 * 8 + spoke_of(prime));
            }
        }
        add_pattern(group, period);
    }

    static constexpr int spoke_of(int number) { return number % 30 * 8 / 30; }
    static constexpr std::uint8_t without(int number) {
        return static_cast<std::uint8_t>(~(1 << spoke_of(number)));
    }

    static std::uint64_t load(const std::uint8_t* bytes) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes, sizeof word);
        return word;
    }
    static void store(std::uint8_t* bytes, std::uint64_t word) {
        std::memcpy(bytes, &word, sizeof word);
    }

    // The sieve of a few tiny primes: a period and a block more, so a block can start anywhere.
    void add_pattern(const std::vector<int>& primes, int period) {
        Bytes& pattern = patterns_.emplace_back(period + kBlock, 0xff);
        for (const int prime : primes) {
            for (const int spoke : kSpokes) {
                for (int byte = prime * spoke / 30; byte < period + kBlock; byte += prime) {
                    pattern[byte] &= without(prime * spoke);
                }
            }
        }
    }

    // Makes every turn that starts before end. Turns are always whole, so the masks are constants
    // and the loop has one test; the last turn may spill up to a prime's length beyond end.
    template <int Residue, std::size_t... Spoke>
    void turn(std::vector<Wheel>& wheels, int end, std::index_sequence<Spoke...>) {
        std::uint8_t* const bytes = bytes_.data();
        for (Wheel& wheel : wheels) {
            const long long thirties = wheel.thirties;
            long long next = wheel.next;
            for (; next < end; next += 30 * thirties + Residue) {
                ((bytes[next + thirties * kSpokes[Spoke] + Residue * kSpokes[Spoke] / 30] &=
                  std::integral_constant<std::uint8_t, without(Residue * kSpokes[Spoke])>::value),
                 ...);
            }
            wheel.next = end == kSegment ? next - kSegment : next;
        }
    }

    template <std::size_t... Spoke>
    void turn_all(Wheels& wheels, int end, std::index_sequence<Spoke...> spokes) {
        (turn<kSpokes[Spoke]>(wheels[Spoke], end, spokes), ...);
    }

    // Leaves bytes [start, start + length) of the sieve at the front of bytes_.
    void sift(long long start, int length) {
        const auto spill_end = std::copy(bytes_.begin() + kSegment, bytes_.end(), bytes_.begin());
        std::fill(spill_end, bytes_.end(), 0xff);
        for (int block = 0; block < length; block += kBlock) {
            std::uint8_t* const target = &bytes_[block];
            for (const Bytes& pattern : patterns_) {
                const std::uint8_t* source = &pattern[(start + block) % (pattern.size() - kBlock)];
                for (int byte = 0; byte < kBlock; byte += 16) {  // two words: one vector operation
                    const std::uint64_t low = load(target + byte) & load(source + byte);
                    const std::uint64_t high = load(target + byte + 8) & load(source + byte + 8);
                    store(target + byte, low);
                    store(target + byte + 8, high);
                }
            }
            turn_all(small_, block + kBlock, EachSpoke{});
        }
        turn_all(large_, length, EachSpoke{});
        // The patterns strike out their own primes, and nothing strikes out 1.
        if (start == 0) store(bytes_.data(), (load(bytes_.data()) | presieved_) & ~1ULL);
    }

    Bytes bytes_;  // a segment, then room for what spills into the next
    std::vector<Bytes> patterns_;
    std::uint64_t presieved_ = 0;  // the primes of the patterns, as bits of the first word
    Wheels small_;
    Wheels large_;
};

// Calls visit(prime) in ascending order.
template <class Visit>
void for_each_prime(long long limit, Visit visit) {
    for (const long long prime : {2, 3, 5}) {
        if (prime <= limit) visit(prime);
    }
    WheelSieve::for_each_word(limit, [&](long long base, std::uint64_t word) {
        for (; word != 0; word &= word - 1) visit(base + WheelSieve::offset(__builtin_ctzll(word)));
    });
}

struct PrimeSample {
    long long count = 0;  // of all the primes up to the limit
    std::vector<long long> primes;
};

// Numbers the primes from 0 and keeps those at first, first + stride, first + 2 * stride, ...
// Much quicker than for_each_prime, as it skips the rest a word at a time.
inline PrimeSample sample_primes(long long limit, long long stride, long long first = 0) {
    assert(stride >= 1 && first >= 0);
    PrimeSample sample;
    long long skip = first;
    for (const long long prime : {2, 3, 5}) {
        if (prime > limit) break;
        ++sample.count;
        if (skip == 0) sample.primes.push_back(prime);
        skip = (skip == 0 ? stride : skip) - 1;
    }
    WheelSieve::for_each_word(limit, [&](long long base, std::uint64_t word) {
        int left = __builtin_popcountll(word);
        sample.count += left;
        for (; skip < left; skip = stride) {
            for (; skip > 0; --skip, --left) word &= word - 1;
            sample.primes.push_back(base + WheelSieve::offset(__builtin_ctzll(word)));
        }
        skip -= left;
    });
    return sample;
}

}  // namespace rt
// END TEMPLATE

// Formats a block at a time: a million calls of operator<< would cost half as much as the sieve.
void print_line(const std::vector<long long>& numbers) {
    constexpr int kBlock = 1 << 16;
    constexpr int kLongestNumber = 20;
    char text[kBlock + 1 + kLongestNumber];
    char* end = text;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (i > 0) *end++ = ' ';
        end = std::to_chars(end, end + kLongestNumber, numbers[i]).ptr;
        if (end - text < kBlock) continue;
        std::cout.write(text, end - text);
        end = text;
    }
    std::cout.write(text, end - text) << '\n';
}

int main() {
    int limit, stride, first;
    std::cin >> limit >> stride >> first;
    const rt::PrimeSample sample = rt::sample_primes(limit, stride, first);
    std::cout << sample.count << ' ' << sample.primes.size() << '\n';
    print_line(sample.primes);
}
