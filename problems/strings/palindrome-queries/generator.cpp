// Generator: SIZE is n, and bounds m. A random range is hardly ever a palindrome, so most are
// aimed.
#include "toolkit.hpp"
#include "false_matches.hpp"
#include "manacher.hpp"
#include "nested_words.hpp"
#include "queries.hpp"
#include "words.hpp"

using namespace toolkit;

// Prints the head of an input at once, and then its operations until there are m of them.
class Script {
public:
    Script(const std::string& word, long long m) : left_(m) {
        print_line(word.size(), m);
        print_line(word);
    }
    bool open() const { return left_ > 0; }
    void replace(long long place, char letter) {
        if (left_-- > 0) print_line(1, place + 1, letter);
    }
    void ask(Range range) {
        if (left_-- > 0) print_line(2, range.first + 1, range.second);
    }

private:
    long long left_;
};

// Short ranges, and changes that last.
void binary(Random& random, long long size) {
    Script script(random.word(size, "az"), count_for(random, size));
    while (script.open()) {
        const long long place = random.integer(0, size - 1);
        if (random.one_in(2)) {
            script.replace(place, random.one_in(2) ? 'a' : 'z');
        } else {
            script.ask({place, std::min(size, place + random.integer(1, 6))});
        }
    }
}

// Nothing but long palindromes.
void all_equal(Random& random, long long size) {
    Script script(std::string(size, 'z'), size);
    while (script.open()) script.ask(long_range(random, size));
}

// Takes a palindrome, breaks it, mends it on the other side and restores it, asking in between.
auto break_and_mend(std::string (*make)(Random&, long long)) {
    return [make](Random& random, long long size) {
        const std::string word = make(random, size);
        const std::vector<int> length = rt::manacher(word);
        const long long widest = std::ranges::max_element(length) - length.begin();
        Script script(word, size);
        while (script.open()) {
            const long long centre = random.one_in(3) ? widest : random.integer(1, 2 * size - 1);
            if (length[centre] == 0) continue;
            long long begin = (centre - length[centre]) / 2;
            if (begin > 0 && centre - begin < size) script.ask({begin - 1, centre - begin + 1});
            begin += random.any_magnitude(0, (length[centre] - 1) / 2);
            const Range range{begin, centre - begin};
            const long long place = random.integer(begin, range.second - 1);
            const char letter = random.pick(kLowercase);
            script.ask(range);
            for (const long long side : {place, centre - 1 - place}) {
                script.replace(side, letter);
                script.ask(range);
            }
            for (const long long side : {place, centre - 1 - place})
                script.replace(side, word[side]);
        }
    };
}

void wrapping(Random& random, long long size) {
    Script(wrapping_palindrome_word(random, size), 1).ask({0, size});
}

void colliding(Random& random, long long size) {
    Script script(colliding_palindromes_word(random, size), (size - 1) / kDisguisedLength + 1);
    for (long long begin = 0; script.open(); begin += kDisguisedLength) {
        script.ask({begin, std::min(size, begin + kDisguisedLength)});
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"binary", binary},
                     {"equal", all_equal},
                     {"nested", break_and_mend(nested_palindromes_word)},
                     {"palindrome", break_and_mend(palindrome_word)},
                     {"fibonacci", break_and_mend(fibonacci_word)},
                     {"wrapping", wrapping},
                     {"colliding", colliding}});
}
