// Validator: t, and t queries, each with a rank up to n! or with a permutation.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [t] = read_line(in, {{"t", 1, 1000}});
        for (long long i = 0; i < t; ++i) {
            const long long type = in.integer("the query type", 1, 2);
            in.space();
            const long long n = in.integer("n", 1, 20);
            in.space();
            if (type == 1) {
                long long permutations = 1;
                for (long long factor = 2; factor <= n; ++factor) permutations *= factor;
                in.integer("k", 1, permutations);
            } else {
                read_permutation(in, n, "the value");
            }
            in.newline();
        }
    });
}
