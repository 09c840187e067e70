// Words in which a polynomial hash sees a match, a border or a palindrome that is not there. These
// build on polynomial_hashes.hpp. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

#include "polynomial_hashes.hpp"
#include "words.hpp"

namespace toolkit {

struct KnownHash {
    long long base;
    long long modulus;
};

// The hashes that solutions usually fix, the commonest first.
inline std::vector<KnownHash> usual_hashes() {
    std::vector<KnownHash> hashes;
    for (const long long base : {31, 131, 37, 53, 29, 257, 13331, 911'382'323}) {
        for (const long long modulus : {1'000'000'007, 1'000'000'009, 998'244'353}) {
            hashes.push_back({base, modulus});
        }
    }
    return hashes;
}

inline std::string mirrored(const std::string& word) { return {word.rbegin(), word.rend()}; }

// Up to `most` birthday pairs: two for each of the usual hashes, one for each direction.
inline std::vector<WordPair> usual_collisions(Random& random, long long most) {
    std::vector<WordPair> pairs;
    for (const auto [base, modulus] : usual_hashes()) {
        if (std::ssize(pairs) >= most) break;
        const auto [one, other] = birthday_pair(random, base, modulus);
        pairs.emplace_back(one, other);
        if (std::ssize(pairs) < most) pairs.emplace_back(mirrored(one), mirrored(other));
    }
    return pairs;
}

// From 2048 letters on, its first and last length / 2 letters differ but collide modulo 2^64.
inline std::string wrapping_border_word(Random& random, long long length) {
    const auto [head, tail] = thue_morse_pair(random, length / 2);
    return head + random_word(random, length % 2) + tail;
}

// Has a false border for each of the usual collisions, as far as the length allows. The first needs
// 20 letters, and each further one doubles that: a million letters hold fifteen.
inline std::string colliding_border_word(Random& random, long long length) {
    long long count = 0;
    while (2 * kBirthdayLength * ((2LL << count) - 1) <= length) ++count;
    std::string head, tail;
    for (const auto& [one, other] : usual_collisions(random, count)) {
        const std::string longer_head = head + one + tail;
        tail = head + other + tail;
        head = longer_head;
    }
    return head + random_word(random, length - 2 * std::ssize(head)) + tail;
}

// A word of 2 * kBirthdayLength letters that is no palindrome, but has the hash of its reverse.
inline std::string false_palindrome(Random& random, KnownHash hash) {
    // A letter of the left half adds its weight to the difference of the two hashes, and the letter
    // opposite takes the same weight away. So two halves of one total weight are wanted.
    Integers power = {1};
    while (std::ssize(power) < 2 * kBirthdayLength) {
        power.push_back(power.back() * hash.base % hash.modulus);
    }
    std::unordered_map<long long, std::string> halves;
    while (true) {
        const std::string half = random_word(random, kBirthdayLength);
        long long total = 0;
        for (long long i = 0; i < kBirthdayLength; ++i) {
            total += half[i] * (power[2 * kBirthdayLength - 1 - i] - power[i] + hash.modulus);
        }
        const std::string& first = halves.try_emplace(total % hash.modulus, half).first->second;
        if (first != half) return first + mirrored(half);
    }
}

// Up to `most` words of 2 * kBirthdayLength letters, three for each of the usual hashes: one
// against comparing the whole with its reverse, and two against comparing the halves.
inline std::vector<std::string> usual_false_palindromes(Random& random, long long most) {
    std::vector<std::string> words;
    for (const KnownHash hash : usual_hashes()) {
        if (std::ssize(words) >= most) break;
        words.push_back(false_palindrome(random, hash));
        const auto [one, other] = birthday_pair(random, hash.base, hash.modulus);
        words.push_back(one + mirrored(other));
        words.push_back(mirrored(one) + other);
    }
    words.resize(std::min(most, 3 * static_cast<long long>(usual_hashes().size())));
    return words;
}

// A false palindrome modulo 2^64, for every odd base. It has 2048 letters.
inline std::string wrapping_palindrome(Random& random) { return thue_morse_word(random, 2048); }

// The core between a random word and its mirror image, `length` letters in all. A binary search for
// the radius steps over the core's flaw. A core that is too long is cut.
inline std::string between_mirrors(Random& random, const std::string& core, long long length) {
    const std::string side = random_word(random, std::max(0LL, length - std::ssize(core) + 1) / 2);
    return (side + core + mirrored(side)).substr(0, length);
}

inline std::string wrapping_palindrome_word(Random& random, long long length) {
    return between_mirrors(random, wrapping_palindrome(random), length);
}

inline constexpr long long kDisguisedLength = 100;

// Blocks of kDisguisedLength letters, each with one of the usual false palindromes in its middle,
// and then random letters. All the blocks need 7200 letters.
inline std::string colliding_palindromes_word(Random& random, long long length) {
    std::string word;
    for (const std::string& core : usual_false_palindromes(random, length / kDisguisedLength)) {
        word += between_mirrors(random, core, kDisguisedLength);
    }
    return word + random_word(random, length - std::ssize(word));
}

}  // namespace toolkit
