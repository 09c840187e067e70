// Checker: accepts any string of 2^n + n - 1 bits that holds every word. None can be shorter.
#include "toolkit.hpp"

#include <bitset>

using namespace toolkit;

void read_string(Reader& from, long long n) {
    const long long words = 1LL << n;
    const std::string text = from.word("the string", "01", words + n - 1, words + n - 1);
    std::vector<bool> found(words);
    for (long long i = 0; i < words; ++i) found[std::stoi(text.substr(i, n), nullptr, 2)] = true;
    for (long long word = 0; word < words; ++word) {
        if (!found[word])
            from.fail(std::bitset<15>(word).to_string().substr(15 - n) + " is missing");
    }
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n", 1, 15);
        read_string(answer, n);
        read_string(output, n);
    });
}
