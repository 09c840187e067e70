// Generator: SIZE is n.
#include "toolkit.hpp"
#include "false_matches.hpp"
#include "nested_words.hpp"
#include "words.hpp"

using namespace toolkit;

// aaa...ab: the first start wins every comparison, and as late as it can.
std::string high_last(Random&, long long length) { return std::string(length - 1, 'a') + 'b'; }

// zzz...zy: each start loses to the next, and as late as it can.
std::string low_last(Random&, long long length) { return std::string(length - 1, 'z') + 'y'; }

// Whole copies of one block, so that several starts tie.
std::string whole_copies(Random& random, long long length) {
    long long period = random.any_magnitude(1, length);
    while (length % period != 0) --period;
    std::string word = binary_word(random, period);
    while (std::ssize(word) < length) word += word[word.size() - period];
    return word;
}

// The best start is the first. Each rival is larger in one place, where a hash cannot tell, and
// smaller long after it.
std::string with_rivals(long long length, const std::vector<WordPair>& pairs) {
    std::string block(12, 'a');
    std::vector<std::size_t> places;
    for (const auto& [one, other] : pairs) {
        places.push_back(block.size());
        block += std::min(one, other);
    }
    block.append(block.size(), 'm');
    std::string word = block + 'z';
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const std::string& larger = std::max(pairs[i].first, pairs[i].second);
        word += std::string(block).replace(places[i], larger.size(), larger) + 'b';
    }
    word.resize(length, 'z');
    return word;
}

std::string wrapping(Random& random, long long length) {
    return with_rivals(length, {thue_morse_pair(random, 1024)});
}

std::string colliding(Random& random, long long length) {
    return with_rivals(length, usual_collisions(random, std::llround(std::sqrt(length / 20)) - 2));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"binary", line_of(binary_word)},
                     {"random", line_of(random_word)},
                     {"nested", line_of(nested_borders_word)},
                     {"fibonacci", line_of(fibonacci_word)},
                     {"equal", line_of(one_letter_word)},
                     {"copies", line_of(whole_copies)},
                     {"high-last", line_of(high_last)},
                     {"low-last", line_of(low_last)},
                     {"wrapping", line_of(wrapping)},
                     {"colliding", line_of(colliding)}});
}
