// Checker: accepts any string that is no subsequence and is as short as the expected one.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const std::string strand = input.token("the strand");
        check_optimum(answer, output, Best::smallest, [&](Reader& from) {
            const std::string word = from.word("the string", "ACGT", 1, strand.size() + 1);
            auto next = word.begin();
            for (const char letter : strand) next += next != word.end() && *next == letter;
            from.require(next != word.end(), "the string is a subsequence");
            return std::ssize(word);
        });
    });
}
