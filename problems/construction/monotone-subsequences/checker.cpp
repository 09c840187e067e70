// Checker: accepts any permutation whose longest monotone subsequence has k numbers.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

long long longest_increasing(const Integers& values) {
    Integers least_end;
    for (const long long value : values) {
        const auto place = std::lower_bound(least_end.begin(), least_end.end(), value);
        if (place == least_end.end()) {
            least_end.push_back(value);
        } else {
            *place = value;
        }
    }
    return std::ssize(least_end);
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        for (long long tests = input.integer("t"); tests > 0; --tests) {
            const long long n = input.integer("n");
            const long long k = input.integer("k");
            check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
                const Integers order = read_permutation(from, n, "the number");
                const Integers backwards(order.rbegin(), order.rend());
                const long long length =
                    std::max(longest_increasing(order), longest_increasing(backwards));
                from.require(length == k, "the longest monotone subsequence has " +
                                              std::to_string(length) + " numbers, not " +
                                              std::to_string(k));
            });
        }
    });
}
