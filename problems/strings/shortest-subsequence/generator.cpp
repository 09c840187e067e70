// Generator: SIZE is the length of the strand.
#include "toolkit.hpp"
#include "letter_lines.hpp"
#include "words.hpp"

using namespace toolkit;

constexpr std::string_view kBases = "ACGT";

std::string uniform(Random& random, long long size) { return random.word(size, kBases); }

// Every four letters are a block: the longest answer.
std::string blocks(Random& random, long long size) {
    std::string strand;
    while (std::ssize(strand) < size) strand += letters_from(random, kBases, 4);
    return strand.substr(0, size);
}

std::string three_letters(Random& random, long long size) {
    return random.word(size, letters_from(random, kBases, 3));
}

// A few very long blocks: looking for the next copy of each letter at each position is quadratic.
std::string rare_letter(Random& random, long long size) {
    const std::string letters = letters_from(random, kBases, 4);
    std::string strand = random.word(size, letters.substr(1));
    for (int copy = 0; copy < 4; ++copy) strand[random.integer(0, size - 1)] = letters[0];
    return strand;
}

// Every letter is frequent, yet the blocks are few.
std::string runs(Random& random, long long size) {
    std::string strand;
    for (const char letter : blocks(random, size)) {
        if (std::ssize(strand) < size) strand.append(random.integer(1, size / 8 + 1), letter);
    }
    return strand.substr(0, size);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", line_of(uniform)},
                     {"blocks", line_of(blocks)},
                     {"three-letters", line_of(three_letters)},
                     {"rare-letter", line_of(rare_letter)},
                     {"runs", line_of(runs)}});
}
