// Texts and naive searches that the tests of the string headers share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support.hpp"

namespace support {

// Every word over "ab" up to this length, shortest first, from the empty one.
inline std::vector<std::string> binary_words(std::size_t longest) {
    std::vector<std::string> words = {""};
    for (std::size_t i = 0; words[i].size() < longest; ++i) {
        for (const char letter : {'a', 'b'}) words.push_back(words[i] + letter);
    }
    return words;
}

// Every short binary word, random ones with extreme bytes, and long repetitive ones.
inline std::vector<std::string> sample_texts(std::size_t longest_binary = 10, int rounds = 300) {
    std::vector<std::string> texts = binary_words(longest_binary);
    Random random(1);
    const std::string_view letters("ab\0\xff\x80z", 6);
    for (int round = 0; round < rounds; ++round) {
        const int length = random.integer(1, random.integer(1, 100));
        std::string text = random.word(length, letters.substr(0, 2 + round % 5));
        if (round % 2 == 0) text = text + text + text;
        texts.push_back(text);
    }
    for (std::string shorter = "a", fibonacci = "ab"; fibonacci.size() < 1000;) {
        shorter = std::exchange(fibonacci, fibonacci + shorter);
        texts.push_back(fibonacci);
    }
    texts.emplace_back(300, 'a');
    return texts;
}

inline std::vector<int> starts_of(std::string_view pattern, std::string_view text) {
    std::vector<int> starts;
    for (auto at = text.find(pattern); at != text.npos; at = text.find(pattern, at + 1)) {
        starts.push_back(static_cast<int>(at));
    }
    return starts;
}

inline int shared_letters(std::string_view text, int one, int other) {
    const char* const letters = text.data();
    const int limit = static_cast<int>(text.size()) - std::max(one, other);
    int length = 0;
    while (length < limit && letters[one + length] == letters[other + length]) ++length;
    return length;
}

inline std::vector<int> sorted_suffixes(std::string_view text) {
    std::vector<int> order(text.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](int a, int b) { return text.substr(a) < text.substr(b); });
    return order;
}

}  // namespace support
