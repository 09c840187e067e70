// Checker: accepts any shortest string of bits with exactly n different subsequences.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        check_optimum(answer, output, Best::smallest, [&](Reader& from) {
            const std::string bits = from.word("the string", "01", 1, n);
            long long ending_in[2] = {0, 0};
            for (const char bit : bits) {
                ending_in[bit - '0'] = ending_in[0] + ending_in[1] + 1;
                from.require(ending_in[0] + ending_in[1] <= n, "there are too many subsequences");
            }
            from.require(ending_in[0] + ending_in[1] == n, "there are too few subsequences");
            return std::ssize(bits);
        });
    });
}
