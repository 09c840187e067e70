// Checker: accepts any pair whose average is within 10^-6 of the expected pair's. Every average is
// at least 1, so the relative error is the more generous of the two.
#include "toolkit.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const Integers a = input.integers("a", n);
        const Integers b = input.integers("b", n);
        const auto read_average = [&](Reader& from) {
            const long long i = from.integer("i", 1, n);
            const long long j = from.integer("j", 1, n);
            return (std::accumulate(a.begin(), a.begin() + i, 0.0) +
                    std::accumulate(b.begin(), b.begin() + j, 0.0)) /
                   static_cast<double>(i + j);
        };
        const double expected = read_average(answer);
        const double found = read_average(output);
        answer.require(found <= expected * (1 + 1e-8), "the output has a larger average");
        output.require(found >= expected * (1 - 1e-6 - 1e-12),
                       "the average is " + std::to_string(found) + ", but " +
                           std::to_string(expected) + " is possible");
    });
}
