// Lowercase words that differ but share a polynomial hash. Include it after "toolkit.hpp".
//
// Against a hash modulo 2^64, use thue_morse_pair or the thue_morse_word of words.hpp. Against a
// modulus of 32 bits with a base that is not known, use a random_word with 200,000 substrings or
// more: that works where all hashes meet each other, as in a set. Where few of them meet, as in a
// binary search, only a known base can be attacked: use birthday_pair or colliding_copies_word.
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <cassert>
#include <string>
#include <utility>
#include <vector>

#include "words.hpp"

namespace toolkit {

using WordPair = std::pair<std::string, std::string>;

// Two different words of this length. From 1024 letters on they collide modulo 2^64 for every odd
// base.
inline WordPair thue_morse_pair(Random& random, long long length) {
    const std::string word = thue_morse_word(random, std::max(length, 2LL));
    WordPair pair{word.substr(0, length), word.substr(0, length)};
    for (long long i = 0; i < std::min(length, 1024LL); ++i) {
        pair.second[i] = word[i] == word[0] ? word[1] : word[0];
    }
    return pair;
}

inline constexpr long long kBirthdayLength = 10;

// Two different words of kBirthdayLength letters that collide under hash = hash * base + letter.
// Reversed, they collide where the first letter has the lowest power. About sqrt(modulus) steps.
inline WordPair birthday_pair(Random& random, long long base, long long modulus) {
    assert(1 <= modulus && modulus <= 1LL << 32 && 0 <= base && base < 1LL << 31);
    // A word is held as the digits of a number in base 26. A slot keeps the last word that fell in
    // it, which loses few of them and is several times faster than a map.
    constexpr long long kWords = 141'167'095'653'376;  // 26^kBirthdayLength
    constexpr long long kSlots = 1 << 17;
    const auto spelled = [](long long digits) {
        std::string word;
        for (; std::ssize(word) < kBirthdayLength; digits /= 26) word += kLowercase[digits % 26];
        return word;
    };
    Integers hashes(kSlots, -1), words(kSlots);
    while (true) {
        const long long word = random.integer(0, kWords - 1);
        long long hash = 0;
        for (long long i = 0, digits = word; i < kBirthdayLength; ++i, digits /= 26) {
            hash = (hash * base + digits % 26) % modulus;
        }
        const long long slot = hash % kSlots;
        if (hashes[slot] == hash && words[slot] != word)
            return {spelled(words[slot]), spelled(word)};
        hashes[slot] = hash;
        words[slot] = word;
    }
}

// A block, and then copies of it that each differ from it in one place, where one of the usual
// hashes cannot tell. The hashes are taken in the order below and in both directions, as far as the
// length allows: the first needs 40 letters, and all need 50,000.
inline std::string colliding_copies_word(Random& random, long long length) {
    std::vector<WordPair> pairs;
    const auto one_more_fits = [&] {
        return 2 * kBirthdayLength * (std::ssize(pairs) + 1) * (std::ssize(pairs) + 2) <= length;
    };
    for (const long long base : {31, 131, 37, 53, 29, 257, 13331, 911'382'323}) {
        for (const long long modulus : {1'000'000'007, 1'000'000'009, 998'244'353}) {
            if (!one_more_fits()) break;
            WordPair pair = birthday_pair(random, base, modulus);
            pairs.push_back(pair);
            std::reverse(pair.first.begin(), pair.first.end());
            std::reverse(pair.second.begin(), pair.second.end());
            if (one_more_fits()) pairs.push_back(pair);
        }
    }
    std::string block;
    for (const WordPair& pair : pairs) block += pair.first;
    // With the second half the same in all copies, a search that halves must probe a false match.
    block += random_word(random, std::ssize(block));
    std::string word = block;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        word += std::string(block).replace(i * kBirthdayLength, kBirthdayLength, pairs[i].second);
    }
    return word + random_word(random, length - std::ssize(word));
}

}  // namespace toolkit
