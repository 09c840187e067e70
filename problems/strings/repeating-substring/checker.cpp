// Checker: accepts any longest substring that starts at two places. -1 counts as length 0.
#include "toolkit.hpp"
#include "answers.hpp"
#include "words.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const std::string text = input.token("the string");
        check_optimum(answer, output, Best::largest, [&](Reader& from) -> long long {
            if (from.take("-1")) return 0;
            const std::string piece = from.word("the substring", kLowercase, 1, text.size());
            const std::size_t first = text.find(piece);
            from.require(first != std::string::npos, "the substring does not occur");
            from.require(text.find(piece, first + 1) != std::string::npos,
                         "the substring occurs only once");
            return std::ssize(piece);
        });
    });
}
