// Checker: accepts any palindrome of the greatest length that occurs in the string.
#include "toolkit.hpp"
#include "answers.hpp"
#include "prefix_function.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const std::string s = input.token("the string");
        check_optimum(answer, output, Best::largest, [&](Reader& from) {
            const std::string word = from.token("the palindrome");
            from.require(std::equal(word.begin(), word.end(), word.rbegin()),
                         "the word is not a palindrome");
            from.require(!rt::find_occurrences(s, word).empty(),
                         "the word does not occur in the string");
            return std::ssize(word);
        });
    });
}
