// Checker: accepts any permutation in which no two neighbours differ by 1.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        check_witness(answer, output, "NO SOLUTION", [&](Reader& from) {
            const Integers order = read_permutation(from, n, "the number");
            for (long long i = 1; i < n; ++i) {
                if (std::abs(order[i] - order[i - 1]) != 1) continue;
                from.fail(std::to_string(order[i - 1]) + " is next to " + std::to_string(order[i]));
            }
        });
    });
}
