// Checker: accepts any palindrome with exactly the letters of the input.
#include "toolkit.hpp"
#include "answers.hpp"
#include "grids.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const std::string text = input.token("the string");
        check_witness(answer, output, "NO SOLUTION", [&](Reader& from) {
            const std::string word =
                from.word("the palindrome", kUppercase, text.size(), text.size());
            from.require(std::equal(word.begin(), word.end(), word.rbegin()),
                         "the string is not a palindrome");
            std::array<int, kUppercase.size()> surplus{};
            for (const char letter : word) ++surplus[letter - 'A'];
            for (const char letter : text) --surplus[letter - 'A'];
            for (const char letter : kUppercase) {
                from.require(surplus[letter - 'A'] <= 0,
                             std::string("too many copies of ") + letter);
            }
        });
    });
}
