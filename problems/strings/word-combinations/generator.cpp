// Generator: SIZE is n. The dictionary grows with it, and reaches its limits at 5000.
#include "toolkit.hpp"

#include <set>

#include "false_matches.hpp"
#include "periodic_words.hpp"
#include "words.hpp"

using namespace toolkit;

using Words = std::set<std::string>;

long long letter_budget(long long size) { return std::max(2 * size, size * size / 25); }

void print_case(Random& random, const std::string& message, const Words& words) {
    std::vector<std::string> order(words.begin(), words.end());
    random.shuffle(order);
    print_line(message);
    print_line(order.size());
    for (const std::string& word : order) print_line(word);
}

// The words are pieces of the message. In a small one, a way is not certain.
auto pieces_of(std::string (*make)(Random&, long long)) {
    return [make](Random& random, long long size) {
        const std::string message = make(random, size);
        Words words;
        for (long long left = letter_budget(size); left > 0;) {
            const long long length = random.any_magnitude(1, std::min(left, size));
            words.insert(message.substr(random.integer(0, size - length), length));
            left -= length;
        }
        print_case(random, message, words);
    };
}

// One letter, in the whole message and in all the shortest words: the longest walks and the most
// matches.
void one_letter(Random& random, long long size) {
    const std::string message = one_letter_word(random, size);
    Words words = {message};
    long long left = letter_budget(size) - size;
    for (long long length = 1; length <= std::min(left, size); left -= length++) {
        words.insert(message.substr(0, length));
    }
    print_case(random, message, words);
}

// As many words of ten letters as the budget allows, with the message made of some of them.
void many_words(Random& random, long long size) {
    Words words;
    std::string message;
    while (std::ssize(words) < (letter_budget(size) + 9) / 10) {
        const std::string word = random_word(random, 10);
        words.insert(word);
        message += word;
    }
    print_case(random, message.substr(0, size), words);
}

// The largest trie: no two words share a node, and they use the whole budget.
void longest_words(Random& random, long long size) {
    const std::string message = 'z' + random_word(random, size - 1);
    print_case(random, message,
               {message, 'a' + random_word(random, letter_budget(size) - size - 1)});
}

// Single letters give the only way. The other words collide with pieces of the message.
void print_decoys(Random& random, long long size, const std::vector<WordPair>& pairs) {
    std::string message;
    Words words;
    for (const char letter : kLowercase) words.emplace(1, letter);
    for (const auto& [piece, decoy] : pairs) {
        message += piece;
        words.insert(decoy);
    }
    message.resize(size, 'a');
    print_case(random, message, words);
}

void wrapping(Random& random, long long size) {
    print_decoys(random, size, {thue_morse_pair(random, size)});
}

void colliding(Random& random, long long size) {
    print_decoys(random, size, usual_collisions(random, size / kBirthdayLength));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"binary", pieces_of(binary_word)},
                     {"fibonacci", pieces_of(fibonacci_word)},
                     {"periodic", pieces_of(periodic_word)},
                     {"equal", one_letter},
                     {"many-words", many_words},
                     {"longest-words", longest_words},
                     {"wrapping", wrapping},
                     {"colliding", colliding}});
}
