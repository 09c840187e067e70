// Checker: plays the steps on the board, and accepts any that leave a 0.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const Integers x = input.integers("x", n);
        check_witness(answer, output, "-1", [&](Reader& from) {
            std::vector<int> copies(1001);
            for (const long long value : x) ++copies[value];
            for (int step = 1; step < n; ++step) {
                const Integers erased = from.integers("a value", 2, 0, 1000);
                for (const long long value : erased) {
                    from.require(copies[value]-- > 0,
                                 std::to_string(value) + " is not on the board");
                }
                ++copies[std::abs(erased[0] - erased[1])];
            }
            from.require(copies[0] == 1, "the last number is not 0");
        });
    });
}
