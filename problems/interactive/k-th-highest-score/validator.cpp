// Validator: n and k, and two decreasing lists with no score in common.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 100'000}, {"k", 1, 200'000}});
        in.require(k <= 2 * n, "k is greater than 2n");
        Integers all;
        for (int team = 0; team < 2; ++team) {
            const Integers scores = in.integers("a score", n, 1, 1'000'000'000);
            in.require(std::is_sorted(scores.rbegin(), scores.rend()),
                       "the scores do not decrease");
            in.newline();
            all.insert(all.end(), scores.begin(), scores.end());
        }
        require_distinct(in, all, "the score");
    });
}
