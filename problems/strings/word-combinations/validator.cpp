// Validator: the message, k, and k different words of at most 1,000,000 letters in all.
#include "toolkit.hpp"

#include <set>

#include "words.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        read_lowercase_line(in, "the message", 5000);
        const auto [k] = read_line(in, {{"k", 1, 100'000}});
        std::set<std::string> words;
        std::size_t letters = 0;
        for (long long i = 0; i < k; ++i) {
            const std::string word = read_lowercase_line(in, "a word", 1'000'000);
            letters += word.size();
            in.require(letters <= 1'000'000, "the words have over 1000000 letters");
            in.require(words.insert(word).second, "a word appears twice");
        }
    });
}
