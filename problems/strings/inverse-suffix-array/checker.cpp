// Checker: sorts the suffixes of the printed string, and compares their order with the input.
#include "toolkit.hpp"
#include "answers.hpp"
#include "suffix_array.hpp"
#include "words.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const Integers wanted = input.integers("p", n);
        check_witness(answer, output, "-1", [&](Reader& from) {
            const std::vector<int> order =
                rt::suffix_array(from.word("the string", kLowercase, n, n));
            for (long long i = 0; i < n; ++i) {
                if (order[i] + 1 == wanted[i]) continue;
                from.fail("entry " + std::to_string(i + 1) + " of its suffix array is " +
                          std::to_string(order[i] + 1) + ", not " + std::to_string(wanted[i]));
            }
        });
    });
}
